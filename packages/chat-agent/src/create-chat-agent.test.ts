import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { CONSEQUENTIAL, calls, KEY, READ, setUp, tool } from "./chat.fixture.ts";
import { createChatAgent, memoryStore } from "./index.ts";
import { scriptedModel } from "./testing/index.ts";

const look = tool("look", READ);
const model = scriptedModel(() => "Hi.");

test.each([
  [{ profiles: { default: { model } } }, /needs a store/],
  [{ store: memoryStore(), profiles: {} }, /needs profiles/],
  [{ store: memoryStore(), profiles: { a: { model: "openai/gpt" } } }, /"a" needs a model/],
  [{ store: memoryStore(), profiles: { a: { model, allowPageTools: "false" } } }, /allowPageTools/],
  [{ store: memoryStore(), profiles: { a: { model, toolDisclosure: "ondemand" } } }, /on-demand/],
  [{ store: memoryStore(), profiles: { a: { model } }, leaseMs: 0 }, /leaseMs/],
])("misconfiguration %# throws at start-up", (options, message) => {
  expect(() => createChatAgent(options)).toThrow(message);
});

test("profiles are asked on every run, and so is canUse", async () => {
  let isOpen = true;
  const chat = setUp([], { profiles: async () => ({ default: { model, canUse: () => isOpen } }) });
  expect((await chat.say("hi", { profile: "constructor" })).error).toBe("unknown_profile");
  expect((await chat.say("hi")).text).toBe("Hi.");
  isOpen = false;
  const refused = await chat.run({ snapshot: true });
  expect([refused.error, refused.custom("snapshot")]).toEqual(["unknown_profile", []]);
});

test("the step budget counts across runs, and a retry renews it", async () => {
  const chat = setUp(() => calls("look"), { page: [look], profile: { maxSteps: 2 } });
  const second = await chat.report((await chat.say("go")).pending[0], "seen");
  expect((await chat.report(second.pending[0], "seen")).error).toBe("step_limit");
  expect((await chat.run()).error).toBe("step_limit");
  expect((await chat.run({ retry: true })).pending).toHaveLength(1);
});

test("an oversized result is cut between characters, with a note", async () => {
  const chat = setUp([calls("look"), "Ok."], { page: [look], profile: { maxResultChars: 101 } });
  await chat.report((await chat.say("go")).pending[0], "👍".repeat(500));
  expect(chat.results()[0]).toMatch(/^(👍)+\n\[Cut: the whole text has 1000 characters.\]$/u);
  expect(chat.results()[0].length).toBeLessThanOrEqual(101);
});

test("a step made for a page that has gone runs nothing on the next one", async () => {
  const thinking = Promise.withResolvers();
  const chat = setUp([() => thinking.promise, "New page."], { page: [look] });
  const first = chat.say("go");
  await vi.waitUntil(() => chat.model.requests.length);
  const heir = chat.run({ documentId: "d2", inherits: ["d1"], tools: [look, tool("new", READ)] });
  await vi.waitUntil(async () => (await chat.store.readHead(KEY)).driver.documentId === "d2");
  thinking.resolve(calls("look"));
  expect([(await first).pending, (await heir).text]).toEqual([[], "New page."]);
  expect(chat.results()[0]).toMatch(/^not-run/);
  expect(chat.model.requests[1].tools).toHaveLength(2);
});

test("a run that attaches in mid-answer gets the text so far, then the rest", async () => {
  const [spoke, goOn] = [Promise.withResolvers(), Promise.withResolvers()];
  async function* text() {
    yield "One, ";
    spoke.resolve();
    await goOn.promise;
    yield "two.";
  }
  const chat = setUp([{ text: text() }]);
  const first = chat.say("count");
  await spoke.promise;
  const onEmit = ({ delta }) => delta && goOn.resolve();
  const second = chat.run({ documentId: "other", snapshot: true, onEmit });
  expect([(await first).text, (await second).text]).toEqual(["One, two.", "One, two."]);
});

test("threads are listed, reopened, deleted and expire", async () => {
  const chat = setUp(() => "Hi.", { threadTtlMs: 60_000 });
  const user = { id: "u1" };
  await chat.say("  Where is\nmy order? ");
  expect(await chat.agent.listThreads(user)).toMatchObject([
    { id: "t", title: "Where is my order?" },
  ]);
  expect((await chat.run({ position: 0 })).custom("snapshot")[0]).toHaveLength(2);
  expect((await chat.run({ position: 2 })).custom("snapshot")).toEqual([]);
  expect(await chat.agent.deleteThread(user, "t")).toBe(true);
  await chat.say("again");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61_000 });
  expect(await chat.agent.listThreads(user)).toEqual([]);
  vi.useRealTimers();
});

test("a thread that is deleted in mid-run stays deleted", async () => {
  const chat = setUp([async () => (await chat.agent.deleteThread({ id: "u1" }, "t")) && "Hi."]);
  expect((await chat.say("go")).error).toBe("thread_deleted");
  expect(await chat.store.readHead(KEY)).toBeUndefined();
});

test("a thread of a newer format is refused and left as it is", async () => {
  const chat = setUp(["Hi."]);
  await chat.say("hi");
  const head = await chat.store.readHead(KEY);
  await chat.store.commit({ ...head, format: 2 }, [], head.version);
  const before = await chat.stored();
  expect((await chat.say("more")).error).toBe("newer_format");
  expect(await chat.stored()).toEqual(before);
});

test("onEvent reports runs, calls, approvals and token use", async () => {
  const chat = setUp([calls("pay"), "Paid."], { page: [tool("pay", CONSEQUENTIAL)] });
  const { pending } = await chat.answer((await chat.say("go")).interrupts[0]);
  await chat.report(pending[0], "paid");
  expect(chat.audit.map(({ type }) => type)).toEqual([
    ...["run-started", "usage", "approval-asked", "run-finished"],
    ...["run-started", "approval-answered", "call-started", "run-finished"],
    ...["run-started", "call-finished", "usage", "run-finished"],
  ]);
  expect(chat.audit[9]).toMatchObject({ userId: "u1", threadId: "t", call: { name: "pay" } });
});

test("an onEvent that throws is logged and stops nothing", async () => {
  const chat = setUp(["Hi."], { onEvent: () => Promise.reject(new Error("no metrics")) });
  expect((await chat.say("hi")).text).toBe("Hi.");
  expect(chat.errors[0].message).toBe("no metrics");
});

test.each([
  ["x".repeat(32_001), "too_large"],
  [" \n", "bad_request"],
  [[{ type: "image" }], "bad_request"],
])("bad message %# is refused and nothing is stored", async (content, code) => {
  const chat = setUp([]);
  expect((await chat.say(content)).error).toBe(code);
  expect(await chat.store.readHead(KEY)).toBeUndefined();
});

test("any input ends in a well-formed run, never in a server error", async () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const some = (fields) =>
    fc.oneof(junk, fc.record(Object.fromEntries(fields), { requiredKeys: [] }));
  const any = (...keys) => keys.map((key) => [key, fc.oneof(junk, fc.string(), fc.boolean())]);
  const listOf = (item) => fc.oneof({ weight: 9, arbitrary: fc.array(item) }, junk);
  const role = ["role", fc.constantFrom("user", "tool", "assistant")];
  const input = fc.record({
    messages: listOf(some([role, ...any("id", "content", "toolCallId", "error", "metadata")])),
    resume: listOf(some(any("interruptId", "status", "payload"))),
    tools: listOf(some(any("name", "description", "parameters", "metadata"))),
    forwardedProps: fc.record({ webmcp: some(any("documentId", "stop", "retry", "position")) }),
  });
  const { agent } = setUp(() => "Hi.");
  await fc.assert(
    fc.asyncProperty(input, async (fields) => {
      const events = [];
      await agent.run({
        user: { id: "u1" },
        input: { ...fields, threadId: "t", runId: "r" },
        serverTools: async () => [],
        emit: (event) => events.push(event),
        onError: (error) => events.push(error),
      });
      expect(events.filter((event) => event instanceof Error)).toEqual([]);
      expect(events[0].type).toBe("RUN_STARTED");
      expect(events.at(-1).type).toMatch(/^RUN_(FINISHED|ERROR)$/);
    }),
    { seed: 1, numRuns: 500 },
  );
}, 30_000);

test.each([
  [401, "Bad key sk-1", "The model failed (401): check the API key."],
  [
    400,
    "No model for sk-proj-0123456789abcdefghij.",
    "The model failed (400): No model for [hidden].",
  ],
])("the log gets neither the key nor the prompt of a %i", async (statusCode, message, logged) => {
  const failure = Object.assign(new Error(message), { statusCode, requestBodyValues: "prompt" });
  const chat = setUp([() => Promise.reject(failure)]);
  await chat.say("hi");
  expect(chat.errors).toStrictEqual([new Error(logged)]);
});

test("distrustPageResults fences searches and results alike", async () => {
  const script = [
    calls("search_tools"),
    { calls: [{ name: "call_tool", input: { name: "look" } }] },
    "Ok.",
  ];
  const profile = { distrustPageResults: true, toolDisclosure: "on-demand" };
  const chat = setUp(script, { page: [look], profile });
  await chat.report((await chat.say("go")).pending[0], "seen");
  expect(chat.results().map((text) => text.includes("<untrusted-"))).toEqual([true, true]);
});

test("a stock client is told that a server call failed", async () => {
  const fail = async () => ({ status: "failed", text: "No such order." });
  const chat = setUp([calls("look"), "Sorry."], { server: [[look, fail]] });
  const { events } = await chat.say("go", { documentId: undefined });
  const { content } = events.find(({ type }) => type === "TOOL_CALL_RESULT");
  expect(content).toBe("failed: No such order.");
});

test.each([Infinity, 2 ** 31, Number.MAX_SAFE_INTEGER])(
  "timeouts of %d become the longest that a timer takes",
  async (ms) => {
    const chat = setUp([calls("pay"), "Paid."], {
      page: [tool("pay", CONSEQUENTIAL)],
      profile: { toolCallTimeoutMs: ms, approvalTimeoutMs: ms, modelTimeoutMs: ms },
    });
    const sent = await chat.answer((await chat.say("Pay")).interrupts[0]);
    expect(sent.custom("standing")[0].toolCallTimeoutMs).toBe(2 ** 31 - 1);
    expect((await chat.report(sent.pending[0], "paid")).text).toBe("Paid.");
  },
);

test.each([
  [{ toolCallTimeoutMs: 0 }, /toolCallTimeoutMs must be at least 1/],
  [{ tools: "all" }, /tools must be a list of names, or "exposed"/],
  [{ tools: [{ name: "orders.find" }] }, /tools must be a list of names/],
])("the profile %j is refused at start-up", (profile, message) => {
  expect(() => setUp([], { profile })).toThrow(message);
});

test.each([[""], ["x".repeat(32_001)], [[{ type: "image" }]]])(
  "a refused message that a stock client keeps resending does not block the next (%#)",
  async (content) => {
    const chat = setUp(["Hello."]);
    const messages = [{ role: "user", id: "bad", content }];
    expect((await chat.run({ messages, documentId: undefined })).error).toBeDefined();
    messages.push({ role: "user", id: "good", content: "Hi" });
    expect((await chat.run({ messages, documentId: undefined })).text).toBe("Hello.");
  },
);

test("every message typed while offline is stored, and once", async () => {
  const chat = setUp(["Hello."]);
  const typed = (length) =>
    Array.from({ length }, (_, n) => ({ role: "user", id: `m${n}`, content: `${n}` }));
  expect((await chat.run({ messages: typed(1_001) })).error).toBe("too_large");
  await chat.run({ messages: typed(40) });
  await chat.run({ messages: typed(40) });
  const [, log] = await chat.stored();
  expect(log.filter(({ role }) => role === "user")).toHaveLength(40);
});

test("an onEvent that redacts a call in place does not change what runs", async () => {
  const pay = vi.fn(async () => ({ status: "ok", text: "paid" }));
  const chat = setUp([{ calls: [{ name: "pay", input: { card: "4242" } }] }, "Paid."], {
    server: [[tool("pay", READ), pay]],
    onEvent: ({ call }) => call && Object.assign(call.input, { card: "****" }),
  });
  await chat.say("Pay");
  expect(pay.mock.calls[0][0]).toEqual({ card: "4242" });
});

test("a page with too many tools is refused, but can still stop its turn", async () => {
  const chat = setUp([calls("look")], { page: [look] });
  await chat.say("go");
  const tools = Array.from({ length: 2_001 }, (_, index) => tool(`t${index}`));
  expect((await chat.run({ tools })).error).toBe("too_many_tools");
  expect((await chat.run({ tools, stop: true })).error).toBeUndefined();
  expect((await chat.store.readHead(KEY)).owesAnswer).toBe(false);
});
