import { HEARTBEAT_MS } from "@x/webmcp-core";
import { afterEach, describe, expect, it, vi } from "vitest";
import { chatThat, echo, eventsOf, refusalOf, testServer, toolThat } from "../server.fixture.ts";

afterEach(() => vi.useRealTimers());

const text = (messageId, delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
const never = () => new Promise(() => {});

describe("a run over SSE", () => {
  it("joins the adjacent text of one message, and no other", async () => {
    const sent = [text("a", "1"), text("a", "2"), text("b", "3"), text("a", "4")].map(
      Object.freeze,
    );
    const page = await testServer({ chat: chatThat(({ emit }) => sent.forEach(emit)) }).signIn();
    const response = await page.run();

    expect(response.headers.get("x-accel-buffering")).toBe("no");
    const events = await eventsOf(response);
    expect(events.slice(1, -1)).toEqual([text("a", "12"), text("b", "3"), text("a", "4")]);
  });

  it("sends heartbeats, and goes on when the client leaves", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const [work, kept] = [Promise.withResolvers(), []];
    const chat = chatThat(() => work.promise);
    const server = testServer({ chat, waitUntil: (run) => kept.push(run) });
    const reader = (await (await server.signIn()).run()).body.getReader();
    const read = async () => new TextDecoder().decode((await reader.read()).value);

    expect(await read()).toContain("RUN_STARTED");
    vi.advanceTimersByTime(HEARTBEAT_MS);
    expect(await read()).toBe(": heartbeat\n\n");
    await reader.cancel();
    expect(chat.requests[0].disconnected.aborted).toBe(true);
    work.resolve();
    await kept[0];
    expect(server.errors).toEqual([]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it("drops a client that falls behind, but not for one large event", async () => {
    const chat = chatThat(async ({ emit, input }) => {
      for (const size of input.sizes) {
        emit(text("a", "x".repeat(size)));
        await new Promise((resolve) => setTimeout(resolve, 2));
      }
    });
    const kept = [];
    const page = await testServer({ chat, waitUntil: (run) => kept.push(run) }).signIn();
    const large = await page.run({ sizes: [3_000_000, 10, 10] });
    const slow = await page.run({ sizes: Array(6).fill(400_000) });
    await Promise.all(kept);

    expect((await eventsOf(large)).at(-1).type).toBe("RUN_FINISHED");
    await expect(slow.text()).rejects.toThrow("behind");
    expect(chat.requests.map((run) => run.disconnected.aborted)).toEqual([false, true]);
  });

  it("ends with a plain error if the chat throws", async () => {
    const server = testServer({ chat: chatThat(() => Promise.reject(new Error("key=abc"))) });
    const events = await eventsOf((await server.signIn()).run());
    expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "server_error" });
    expect(JSON.stringify(events)).not.toContain("abc");
    expect(server.errors).toHaveLength(1);
  });

  it.each([
    [{ threadId: undefined }, "bad_request"],
    [{ threadId: ".." }, "bad_request"],
    [{ runId: "a\nb" }, "bad_request"],
    [{ runId: "r".repeat(129) }, "bad_request"],
    [{ state: JSON.parse("[".repeat(300) + "]".repeat(300)) }, "too_large"],
    [{ state: "x".repeat(4_194_304) }, "too_large"],
  ])("refuses bad input %#", async (input, code) => {
    const chat = chatThat();
    expect(await refusalOf((await testServer({ chat }).signIn()).run(input))).toEqual([400, code]);
    expect(chat.requests).toEqual([]);
  });

  it("counts against its user's minute, which does not hold up Stop", async () => {
    const server = testServer({ chat: chatThat(), limits: { runsPerMinute: 1 } });
    const [page, other] = [await server.signIn(), await server.signIn("admin")];
    const stop = async () => (await page.run({ forwardedProps: { webmcp: { stop: true } } })).ok;

    expect((await page.run()).ok).toBe(true);
    const refused = await page.run();
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect(await refusalOf(refused)).toEqual([429, "rate_limited"]);
    expect((await other.run()).ok).toBe(true);
    const stops = await Promise.all(Array.from({ length: 301 }, stop));
    expect(stops.filter(Boolean)).toHaveLength(300);
    vi.setSystemTime(Date.now() + 60_000);
    expect((await page.run()).ok).toBe(true);
  });
});

it("lists and deletes the user's threads", async () => {
  const page = await testServer({ chat: chatThat() }).signIn();
  const threads = [{ id: "shopper-thread" }];
  expect(await (await page.request("GET", "/chat/threads")).json()).toEqual({ threads });
  expect((await page.request("DELETE", "/chat/threads/shopper-thread")).status).toBe(204);
  expect((await page.request("DELETE", "/chat/threads/admin-thread")).status).toBe(404);
});

describe("the chat's server tools", () => {
  async function portOf(options) {
    const chat = chatThat();
    const server = testServer({ chat, ...options });
    await eventsOf((await server.signIn()).run());
    return { serverTools: chat.requests[0].serverTools, errors: server.errors };
  }
  const only = async (options) => (await (await portOf(options)).serverTools("exposed"))[0];

  it("are the named or the exposed ones that pass canCall", async () => {
    const hidden = toolThat(() => "", { visibility: "system" });
    const tools = [echo, hidden, { ...echo, name: "admin" }];
    const { serverTools } = await portOf({ tools, canCall: (_, tool) => tool.name !== "admin" });
    const [exposed, named] = [await serverTools("exposed"), await serverTools(["WORK", "admin"])];

    expect(exposed.map((tool) => tool.descriptor.name)).toEqual(["echo"]);
    expect(named.map((tool) => tool.descriptor.name)).toEqual(["work"]);
    expect((await serverTools(["echo"]))[0].descriptor).toBe(exposed[0].descriptor);
  });

  it.each([
    ["canUse", true, false],
    ["canCall", true, false],
    ["expose", "all", []],
  ])("ask %s again on each call", async (option, before, after) => {
    let setting = before;
    const tool = await only({ [option]: () => setting });
    expect((await tool.call({}, { callId: "c" })).status).toBe("ok");
    setting = after;
    expect((await tool.call({}, { callId: "c" })).status).toBe("refused");
  });

  it("get the call's id and a copy of its input", async () => {
    const input = { list: [] };
    const tool = await only({
      tools: [toolThat(({ list }, { callId }) => list.push(callId) && list)],
    });
    expect(await tool.call(input, { callId: "c7" })).toEqual({ status: "ok", text: '["c7"]' });
    expect(input).toEqual({ list: [] });
  });

  it("do not start once stopped, even while access is being checked", async () => {
    const execute = vi.fn();
    let verdict: unknown = true;
    const tool = await only({ tools: [toolThat(execute)], canCall: () => verdict });
    const [slow, stop] = [Promise.withResolvers(), new AbortController()];
    verdict = slow.promise;
    const call = tool.call({}, { callId: "c", signal: stop.signal });
    stop.abort();

    expect((await call).status).toBe("not-run");
    slow.resolve(true);
    expect((await tool.call({}, { callId: "d", signal: stop.signal })).status).toBe("not-run");
    await new Promise(setImmediate);
    expect(execute).not.toHaveBeenCalled();
  });

  it.each([
    ["finishes anyway", () => "paid", [[{ status: "ok", text: "paid" }]]],
    ["gives up", (signal) => signal.throwIfAborted(), []],
    ["hangs", never, []],
  ])(
    "end as unknown when stopped, with a true late outcome if the tool %s",
    async (_, finish, late) => {
      const [stop, onLateOutcome] = [new AbortController(), vi.fn()];
      const execute = async (_input, { signal }) => {
        stop.abort();
        await null;
        return finish(signal);
      };
      const { serverTools, errors } = await portOf({ tools: [toolThat(execute)] });
      const [tool] = await serverTools("exposed");
      const outcome = await tool.call({}, { callId: "c", signal: stop.signal, onLateOutcome });
      await new Promise(setImmediate);

      expect(outcome.status).toBe("unknown");
      expect(onLateOutcome.mock.calls).toEqual(late);
      expect(errors).toEqual([]);
    },
  );
});
