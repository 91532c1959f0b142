import { HttpAgent } from "@ag-ui/client";
import { getRequestListener } from "@hono/node-server";
import express from "express";
import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import * as hono from "./hono.ts";
import * as node from "./node.ts";
import {
  chatThat,
  echo,
  listen,
  openSocket,
  PREFIX,
  refusalOf,
  SCRIPTS,
  signIn,
  testServer,
  toolThat,
} from "./server.fixture.ts";

const onHono =
  (...front) =>
  (webMcp) => {
    const app = new Hono().use(...front, hono.webMcpMiddleware(webMcp));
    app.get("/", async (c) => c.html(await webMcp.pageTags(c.req.raw)));
    return getRequestListener(app.fetch);
  };
const onExpress =
  (...front) =>
  (webMcp) =>
    express()
      .use(...front, node.webMcpMiddleware(webMcp))
      .get("/", (_req, res) => res.send(res.locals.webMcpTags));
const onNode = (webMcp) => {
  const middleware = node.webMcpMiddleware(webMcp, { page: false });
  return (req, res) => middleware(req, res, async () => res.end(await webMcp.pageTags(req)));
};
const readsBody = (c, next) => c.req.text().then(next);
const limit = "10mb";

async function start(mount, options = {}) {
  const { webMcp, errors } = testServer(options);
  const host = await listen(mount(webMcp));
  return { ...host, webMcp, errors, page: await signIn(host.send) };
}

describe.each([
  ["Hono", onHono()],
  ["Hono behind middleware that reads the body", onHono(readsBody)],
  ["node:http", onNode],
  ["Express", onExpress()],
  ["Express behind express.json", onExpress(express.json({ limit, strict: false }))],
  ["Express behind express.text", onExpress(express.text({ limit, type: "*/*" }))],
  ["Express behind express.raw", onExpress(express.raw({ limit, type: "*/*" }))],
])("%s", (_name, mount) => {
  it("gives pages their tags, header and scripts", async () => {
    const { send, page } = await start(mount, { scripts: SCRIPTS });
    const response = await send("/", { headers: page.headers });
    expect(response.headers.get("origin-agent-cluster")).toBe("?1");
    expect(await response.text()).toContain("antiforgeryToken");
    expect(await (await send("/")).text()).toBe("");
    expect(await (await send(`${PREFIX}/scripts/v2/webmcp.js`)).text()).toBe("// é");
  });

  it("reads a body that is sent whole, in chunks or with a byte-order mark", async () => {
    const { page } = await start(mount);
    const json = JSON.stringify({ text: "é👍".repeat(30_000) });
    for (const body of [json, new Blob([json]).stream(), `\uFEFF${json}`]) {
      expect(await page.call("echo", body)).toEqual({ isError: false, text: json });
    }
  });

  it("refuses a body that is no object, too large or too deep, and goes on", async () => {
    const { page, errors } = await start(mount);
    // Under the limit in characters, and over it in bytes.
    const large = JSON.stringify({ text: "é".repeat(140_000) });
    const deep = `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;

    for (const body of ["", "[]", "null"]) {
      expect(await refusalOf(page.invoke("echo", body))).toEqual([400, "bad_request"]);
    }
    for (const body of [large, new Blob([large]).stream()]) {
      expect(await refusalOf(page.invoke("echo", body))).toEqual([400, "too_large"]);
    }
    expect(await (await page.invoke("echo", deep)).text()).toContain("nests more than");
    expect((await page.call("echo")).isError).toBe(false);
    expect(errors).toEqual([]);
  });

  it("signals a tool, and tells a run, when the client has gone", async () => {
    const [started, leave] = [Promise.withResolvers(), new AbortController()];
    const wait = (_, { signal }) => new Promise(() => started.resolve(signal));
    const chat = chatThat(() => new Promise(() => {}));
    const { page } = await start(mount, { chat, tools: [toolThat(wait, { timeoutMs: 600_000 })] });
    page.invoke("work", {}, { signal: leave.signal }).catch(() => {});
    await page.run({}, { signal: leave.signal });
    const signals = [await started.promise, chat.requests[0].disconnected];

    expect(signals.map((signal) => signal.aborted)).toEqual([false, false]);
    leave.abort();
    await expect.poll(() => signals.map((signal) => signal.aborted)).toEqual([true, true]);
  });

  it("streams a run to the stock AG-UI client as it happens", async () => {
    const seen = Promise.withResolvers();
    const chat = chatThat(async ({ emit }) => {
      emit({ type: "TEXT_MESSAGE_START", messageId: "m", role: "assistant" });
      emit({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "Hello\n\n" });
      await seen.promise;
      emit({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "there" });
      emit({ type: "TEXT_MESSAGE_END", messageId: "m" });
    });
    const { origin, page } = await start(mount, { chat });
    const agent = new HttpAgent({ url: origin + page.config.chatUrl, headers: page.headers });
    await agent.runAgent({}, { onTextMessageContentEvent: () => seen.resolve() });
    expect(agent.messages).toMatchObject([{ content: "Hello\n\nthere" }]);
  });

  it("offers a socket once it is attached", async () => {
    const { server, origin, send, webMcp, page } = await start(mount, { chat: chatThat() });
    expect(page.config.chatSocketUrl).toBeUndefined();
    node.attachChatSocket(server, webMcp);
    expect((await signIn(send)).config.chatSocketUrl).toBe(`${PREFIX}/chat`);
    const events = await (await openSocket(origin, page)).run();
    expect(events.map((event) => event.type)).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
  });
});

describe("Hono's own middleware", () => {
  it("gives authenticate its user, keeps its headers and can limit a socket's runs", async () => {
    let allowed = true;
    const front = async (c, next) => {
      c.set("user", { id: "from-context" });
      c.header("ratelimit-limit", "5");
      return allowed ? next() : c.text("Slow down", 429);
    };
    const chat = chatThat();
    const options = { chat, authenticate: (_request, c) => c.get("user"), tools: [echo] };
    const { server, origin, send, webMcp, page } = await start(onHono(front), options);
    node.attachChatSocket(server, webMcp);
    const tab = await openSocket(origin, page);

    expect(await (await send("/")).text()).toContain("antiforgeryToken");
    expect((await page.invoke("echo")).headers.get("ratelimit-limit")).toBe("5");
    await tab.run();
    expect(chat.requests[0].user.id).toBe("from-context");
    allowed = false;
    expect((await page.invoke("echo")).status).toBe(429);
    expect((await tab.run()).at(-1).code).toBe("rate_limited");
  });

  it("may answer with a response whose headers are immutable", async () => {
    const app = new Hono().use(hono.webMcpMiddleware(testServer().webMcp));
    const response = await app.get("/", () => fetch("data:text/html,hi")).request("/");
    expect(response.headers.get("origin-agent-cluster")).toBe("?1");
    expect(await response.text()).toBe("hi");
  });
});
