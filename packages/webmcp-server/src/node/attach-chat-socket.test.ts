import { once } from "node:events";
import { createServer, request } from "node:http";
import { HEARTBEAT_MS, SOCKET_CLOSE, SOCKET_PROTOCOL } from "@x/webmcp-core";
import express from "express";
import * as fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { attachChatSocket, webMcpMiddleware } from "../node.ts";
import { chatThat, frame, listen, openSocket, signIn, testServer } from "../server.fixture.ts";

afterEach(() => vi.useRealTimers());

async function startHub({ chat = chatThat(), ...options } = {}) {
  const { webMcp, errors } = testServer({ chat, ...options });
  const host = await listen(webMcpMiddleware(webMcp));
  const hub = attachChatSocket(host.server, webMcp);
  const page = await signIn(host.send);
  const open = (more = {}) => openSocket(host.origin, page, more);
  return { ...host, chat, errors, hub, page, open };
}

it("names the fix when it is given no chat, or no server", async () => {
  const { server } = await listen(() => {});
  expect(() => attachChatSocket(server, testServer().webMcp)).toThrow("chat option");
  const { webMcp } = testServer({ chat: chatThat() });
  expect(() => attachChatSocket(express(), webMcp)).toThrow("not the app");
});

describe("an upgrade", () => {
  it.each([
    [{ origin: "http://other.test" }, [403, "cross_origin"]],
    [{ headers: {} }, [401, "unauthenticated"]],
    [{ headers: { cookie: "user=admin" } }, [400, "token_invalid"]],
    [{ protocols: [SOCKET_PROTOCOL] }, [400, "token_missing"]],
  ])("with %j is refused", async (options, refusal) => {
    await expect((await startHub()).open(options)).rejects.toEqual(refusal);
  });

  it("does not echo the token, and may come from an allowed origin", async () => {
    const { open } = await startHub({ allowedOrigins: ["https://app.test"] });
    expect((await open({ origin: "https://app.test" })).socket.protocol).toBe(SOCKET_PROTOCOL);
  });

  it("to another path is left to whoever else listens", async () => {
    const { server, origin } = await startHub();
    const [error] = await once(new WebSocket(`${origin}/hmr`), "error");
    expect(error.message).toContain("404");
    const other = new WebSocketServer({ noServer: true });
    server.on("upgrade", (...args) => other.handleUpgrade(...args, (socket) => socket.close(4000)));
    expect((await once(new WebSocket(`${origin}/hmr`), "close"))[0]).toBe(4000);
  });

  it.runIf("shouldUpgradeCallback" in createServer())(
    "that offers HTTP/2 stays a plain request of the app",
    async () => {
      const { origin } = await startHub();
      const headers = { connection: "Upgrade", upgrade: "h2c" };
      const asked = request(`${origin}/api/ai/webmcp/config`, { headers }).end();
      const [answer] = await once(asked, "response");
      expect(answer.resume().statusCode).toBe(200);
    },
  );

  it("past the user's limit is closed, until a place is free", async () => {
    const { open, origin, send } = await startHub({ limits: { socketsPerUser: 1 } });
    const first = await open();
    expect(await (await open()).closed).toBe(SOCKET_CLOSE.tooManySockets);
    const admin = await openSocket(origin, await signIn(send, "user=admin"));
    expect(await admin.run()).toHaveLength(2);
    first.socket.close();
    await expect.poll(async () => (await open()).run()).toHaveLength(2);
  });
});

describe("runs", () => {
  it("start in the order sent, and are open side by side", async () => {
    const release = Promise.withResolvers();
    const delays = [];
    const authenticate = () => new Promise((r) => setTimeout(r, delays.pop() ?? 0, { id: "a" }));
    const chat = chatThat(({ input }) => (input.runId === "run-1" ? release.promise : null));
    const tab = await (await startHub({ chat, authenticate })).open();
    delays.push(30);
    const [first, ...rest] = [tab.run(), tab.run(), tab.run()];
    await Promise.all(rest);
    release.resolve();

    expect(await first).toHaveLength(2);
    expect(chat.requests.map(({ input }) => input.runId)).toEqual(["run-1", "run-2", "run-3"]);
  });

  it("get their own socket's last tools, even from a refused run", async () => {
    const { open, chat } = await startHub({ limits: { runsPerMinute: 3 } });
    const [tab, otherTab] = [await open(), await open()];
    await tab.run({ tools: [{ name: "a" }] });
    await tab.run();
    await otherTab.run();
    expect(await tab.run({ tools: [{ name: "b" }] })).toMatchObject([
      { type: "RUN_STARTED", threadId: "t1", runId: "run-3" },
      { type: "RUN_ERROR", code: "rate_limited" },
    ]);
    vi.setSystemTime(Date.now() + 60_000);
    await tab.run();
    await tab.run({ tools: [] });
    await tab.run();

    const tools = chat.requests.map(({ input }) => input.tools);
    expect(tools).toEqual([[{ name: "a" }], [{ name: "a" }], undefined, [{ name: "b" }], [], []]);
    expect(tools[1]).toBe(tools[0]);
  });

  it("share one copy of equal tools, for as long as a socket holds it", async () => {
    const { open, chat } = await startHub();
    const [tab, otherTab] = [await open(), await open()];
    await tab.run({ tools: [{ name: "a" }] });
    await otherTab.run({ tools: [{ name: "a" }] });
    await tab.run({ tools: [{ name: "b" }] });
    await otherTab.run();
    await otherTab.run({ tools: [] });
    await tab.run({ tools: [{ name: "a" }] });

    const [first, equal, changed, kept, , again] = chat.requests.map(({ input }) => input.tools);
    expect(equal).toBe(first);
    expect(kept).toBe(first);
    expect(changed).toEqual([{ name: "b" }]);
    expect(again).toEqual(first);
    expect(again).not.toBe(first);
  });

  it("are refused, on a socket that stays open, while the user cannot be admitted", async () => {
    let canUse = () => true;
    const { open, errors } = await startHub({ canUse: () => canUse() });
    const tab = await open();
    canUse = () => false;
    expect((await tab.run()).at(-1).code).toBe("forbidden");
    canUse = () => Promise.reject(new Error("db down"));
    expect((await tab.run()).at(-1).code).toBe("server_error");
    canUse = () => true;
    expect((await tab.run()).at(-1).type).toBe("RUN_FINISHED");
    expect(errors).toHaveLength(1);
  });

  it("take place even if the tab leaves right after sending them", async () => {
    const { open, chat } = await startHub({ chat: chatThat(() => new Promise(() => {})) });
    const { socket } = await open();
    socket.send(JSON.stringify(frame()));
    socket.close();
    await expect.poll(() => chat.requests[0]?.disconnected.aborted).toBe(true);
  });

  it("go on while a client that is too far behind is dropped", async () => {
    const finished = Promise.withResolvers();
    const chat = chatThat(async ({ emit, disconnected }) => {
      while (!disconnected.aborted) {
        emit({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "x".repeat(200_000) });
        await new Promise((resolve) => setTimeout(resolve));
      }
      finished.resolve();
    });
    const tab = await (await startHub({ chat })).open();
    const run = tab.run();
    tab.socket.pause();
    await finished.promise;
    tab.socket.resume();
    expect(await run).toBe(SOCKET_CLOSE.tooSlow);
  });
});

describe("a socket", () => {
  it("closes when its token expires", async () => {
    const { open, page } = await startHub();
    vi.setSystemTime(Number.parseInt(page.config.antiforgeryToken, 10) - 20);
    expect(await (await open()).closed).toBe(SOCKET_CLOSE.tokenExpired);
  });

  it("gets heartbeats, and is cut once it stops answering", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const { open } = await startHub();
    const [alive, dead] = [await open(), await open({ autoPong: false })];
    for (let beat = 0; beat < 5; beat++) {
      vi.advanceTimersByTime(HEARTBEAT_MS);
      expect(JSON.parse((await once(alive.socket, "message"))[0])).toEqual({});
      // The hub answers a ping after it has read the pong before it.
      alive.socket.ping();
      await once(alive.socket, "pong");
    }
    expect(await dead.closed).toBe(1006);
  });

  it("closes for a frame over the limit, and with its hub", async () => {
    const { open, hub, send } = await startHub();
    expect(await (await open()).run({ state: "x".repeat(4_194_304) })).toBe(1009);
    const tab = await open();
    hub.close();
    expect(await tab.closed).toBe(1001);
    expect((await signIn(send)).config.chatSocketUrl).toBeUndefined();
  });

  it("answers any frame with a run, a refusal or a close", async () => {
    const { open, errors } = await startHub();
    const id = fc.oneof(fc.jsonValue(), fc.string(), { weight: 5, arbitrary: fc.uuid() });
    const fields = fc.record({ threadId: id, runId: id, tools: fc.jsonValue() });
    const deep = (levels) =>
      `{"threadId":"t","runId":"r","a":${"[".repeat(levels)}${"]".repeat(levels)}}`;
    const anyFrame = fc.oneof(
      fc.uint8Array(),
      fc.string(),
      fc.json(),
      fields.map((value) => JSON.stringify(value)),
      fc.integer({ min: 1, max: 100_000 }).map(deep),
    );
    const property = fc.asyncProperty(anyFrame, async (sent) => {
      const { socket, closed } = await open();
      socket.send(sent);
      const answer = await Promise.race([closed, once(socket, "message")]);
      socket.close();
      await closed;
      const input = await new Response(sent).json().catch(() => null);
      const isPlain = (id) => typeof id === "string" && /^[\w-][\w.:-]*$/.test(id);
      if (!isPlain(input?.threadId) || !isPlain(input.runId)) {
        expect(answer).toBe(SOCKET_CLOSE.badFrame);
      } else {
        const last = sent.includes("[".repeat(256))
          ? { code: "too_large" }
          : { type: "RUN_FINISHED" };
        const events = [{ type: "RUN_STARTED" }, last];
        expect(JSON.parse(answer[0])).toMatchObject({ runId: input.runId, events });
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(errors).toEqual([]);
  });
});
