import { afterEach, describe, expect, test, vi } from "vitest";
import { RUNTIMES } from "../support/chromium.ts";
import { mountServer, PREFIX } from "./server.fixture.ts";
import { setUpSite } from "./site.fixture.ts";

afterEach(() => vi.restoreAllMocks());

function letTokensExpire() {
  const now = Date.now;
  vi.spyOn(Date, "now").mockImplementation(() => now() + 30 * 24 * 3_600_000);
}

describe.each(RUNTIMES)("%s", (runtime) => {
  const site = setUpSite(runtime);

  async function connect() {
    const server = mountServer(site);
    const page = await site.open();
    await page.evaluate(async (prefix) => {
      const config = await (await fetch(`${prefix}/config`)).json();
      window.ready = connectServerTools(config);
      await agent.settled();
      window.namesWhenSettled = await names();
    }, PREFIX);
    const call = (name) => page.evaluate((each) => agent.callTool({ name: each }, {}), name);
    return { server, page, call };
  }

  test("registers the user's tools as untrusted, before the page counts as settled", async () => {
    const { page, call } = await connect();
    expect(await page.evaluate(() => namesWhenSettled)).toEqual(["fails", "hangs", "whoami"]);
    expect(await page.evaluate(() => names({ serverTools: false }))).toEqual([]);
    const [annotations, answer] = await page.evaluate(async () => {
      const [, , whoami] = await document.modelContext.getTools();
      return [whoami.annotations, await document.modelContext.executeTool(whoami, {})];
    });
    expect(annotations).toMatchObject({ untrustedContentHint: true, consequentialHint: true });
    expect(answer).toBe("shopper");
    expect(await call("fails")).toEqual({ status: "failed", text: "Out of stock." });
  });

  test("takes a tool that timed out on the server for unknown, not for failed", async () => {
    const { call } = await connect();
    expect(await call("hangs")).toEqual({
      status: "unknown",
      text: expect.stringContaining("timed out"),
    });
  });

  test("refreshes an expired token and runs the call once", async () => {
    const { server, call } = await connect();
    letTokensExpire();
    expect(await call("whoami")).toEqual({ status: "ok", text: "shopper" });
    expect(server.runs).toEqual(["shopper"]);
  });

  test.each([
    ["signs out", null],
    ["is replaced", { id: "admin" }],
  ])("runs nothing, and unregisters, when the user %s", async (_, user) => {
    const { server, page, call } = await connect();
    letTokensExpire();
    server.user = user;
    expect(await call("whoami")).toHaveProperty("status", "refused");
    expect(server.runs).toEqual([]);
    expect(await page.evaluate(() => names())).toEqual([]);
  });

  test.each([
    [502, "unknown"],
    [429, "refused"],
  ])("does not repeat a call that a proxy answers with %i", async (code, status) => {
    const { call } = await connect();
    const proxy = vi.fn((_, response) => response.writeHead(code).end("<h1>Sorry"));
    site.routes[`${PREFIX}/tools/whoami/invoke`] = proxy;
    expect(await call("whoami")).toHaveProperty("status", status);
    expect(proxy).toHaveBeenCalledOnce();
  });

  test("the scripts work under a strict policy with Trusted Types", async () => {
    const { webMcp } = mountServer(site);
    const tags = await webMcp.pageTags(new Request(site.origin), { nonce: "abc123" });
    const page = await site.open((_, response) => {
      const policy =
        "default-src 'none'; connect-src 'self'; script-src 'nonce-abc123'; " +
        "require-trusted-types-for 'script'; trusted-types 'none'";
      response.setHeader("content-security-policy", policy).end(`<!doctype html>${tags}`);
    });
    const seen = await page.evaluate(async () => {
      const agents = [];
      const connecting = webMcp.connectChat({ setPageAgent: (agent) => agents.push(agent) });
      const ready = await webMcp.ready;
      const outcome = await agents[0].callTool({ name: "whoami" }, {});
      (await connecting)();
      return [webMcp.isSupported(), webMcp.config.toolsUrl, ready.sort(), outcome.text, agents[1]];
    });
    expect(seen).toEqual([true, `${PREFIX}/tools`, ["fails", "hangs", "whoami"], "shopper", null]);
    expect(page.logs.filter((line) => /policy|trusted|uncaught/i.test(line))).toEqual([]);
  });
});
