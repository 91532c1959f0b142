import { describe, expect, test } from "vitest";
import { compatible } from "./chat-completions.fixture.ts";
import { API_KEY, FORMATS } from "./fake-provider.fixture.ts";
import { gemini } from "./gemini.fixture.ts";
import { startThread } from "./thread.fixture.ts";

const calls = [{ name: "cart_add" }];
const busy = (seconds) => ({ status: 429, headers: { "retry-after": String(seconds) } });

describe.each(FORMATS)("$name", (format) => {
  test("is asked again after Retry-After, up to maxRetries", async () => {
    const script = [busy(0), { ...busy(0), status: 500 }, busy(0), busy(0), { text: "Hello." }];
    const thread = await startThread(format, script, { maxRetries: 2 });
    expect((await thread.say("Hi.")).error).toBe("model_busy");
    expect(thread.provider.requests).toHaveLength(3);
    expect(await thread.retry()).toEqual({ text: "Hello.", calls: [] });
  });

  test("is not asked again when Retry-After is longer than a user would wait", async () => {
    const thread = await startThread(format, [busy(3600)]);
    expect((await thread.say("Hi.")).error).toBe("model_busy");
    expect(thread.provider.requests).toHaveLength(1);
  });

  test("cannot show the user a key that its 401 quotes", async () => {
    const message = `Incorrect API key provided: ${API_KEY}`;
    const thread = await startThread(format, [{ status: 401, message }]);
    expect((await thread.say("Hi.")).error).toBe("model_auth");
    expect(JSON.stringify([thread.events, thread.audit])).not.toContain(API_KEY);
    expect(thread.provider.requests).toHaveLength(1);
    expect(thread.logged).toEqual([new Error("The model failed (401): check the API key.")]);
  });

  test.each(["error", "cut", "reset"])(
    "is asked again when a stream breaks before any text (%s), and its call does not run",
    async (ending) => {
      const script = [{ reasoning: "Hm.", calls, ending }, { text: "Hello." }];
      const thread = await startThread(format, script);
      expect(await thread.say("Hi.")).toEqual({ text: "Hello.", calls: [] });
    },
  );

  test.each(["error", "cut"])(
    "keeps its text after a break (%s), to go on from",
    async (ending) => {
      const thread = await startThread(format, [
        { reasoning: "Hm.", text: "Let me", calls, ending },
        { reasoning: "Again.", calls },
        { text: "Added." },
      ]);
      const error = expect.stringMatching(/^model_(failed|busy)$/);
      expect(await thread.say("Add it.")).toEqual({ text: "Let me", calls: [], error });
      expect(thread.logged).toHaveLength(1);
      expect((await thread.answer(await thread.retry())).text).toBe("Added.");
    },
  );

  test("loses its connection on Stop, and the thread goes on", async () => {
    const script = [{ reasoning: "Hm.", text: "Once", calls, ending: "hang" }, { text: "Hello." }];
    const thread = await startThread(format, script);
    const running = thread.say("Tell a story.");
    await expect.poll(() => thread.events.some(({ delta }) => delta === "Once")).toBe(true);
    await thread.stop();
    expect(await running).toEqual({ text: "Once", calls: [] });
    await expect.poll(() => thread.provider.hangUps).toBe(1);
    expect((await thread.say("Hi.")).text).toBe("Hello.");
    expect(thread.logged).toEqual([]);
  });
});

test("Stop ends the wait for a retry", async () => {
  const thread = await startThread(compatible, [busy(30)]);
  const running = thread.say("Hi.");
  await expect.poll(() => thread.provider.requests.length).toBe(1);
  await thread.stop();
  expect(await running).toEqual({ text: "", calls: [] });
  expect(thread.provider.requests).toHaveLength(1);
});

test("a model that falls silent is given up", async () => {
  const thread = await startThread(compatible, [{ ending: "hang" }], { modelTimeoutMs: 50 });
  expect((await thread.say("Hi.")).error).toBe("model_timeout");
});

test("Gemini's own ways to name a bad key and a delay are understood", async () => {
  const thread = await startThread(gemini, [
    { status: 400, details: [{ reason: "API_KEY_INVALID" }] },
    { status: 429, details: [{ retryDelay: "59s" }] },
  ]);
  expect((await thread.say("Hi.")).error).toBe("model_auth");
  expect((await thread.retry()).error).toBe("model_busy");
  expect(thread.provider.requests).toHaveLength(2);
});
