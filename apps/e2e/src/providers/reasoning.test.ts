import { expect, test } from "vitest";
import { anthropic, blocksOf } from "./anthropic.fixture.ts";
import { compatible } from "./chat-completions.fixture.ts";
import { gemini } from "./gemini.fixture.ts";
import { openAiResponses } from "./responses.fixture.ts";
import { pageTool, startThread } from "./thread.fixture.ts";

const step = (reasoning) => ({ reasoning, calls: [{ name: "cart_add" }] });
const thoughtsIn = ({ body }) => blocksOf(body.messages, "thinking").map((b) => b.thinking);

test.each([openAiResponses, gemini, compatible])(
  "$name gets its reasoning back, even after the tools have changed",
  async (format) => {
    const thread = await startThread(format, [step("A thought."), { text: "Added." }]);
    const first = await thread.say("Add it.");
    thread.tools = [pageTool("other")];
    expect((await thread.answer(first)).text).toBe("Added.");
    expect(JSON.stringify(thread.provider.requests[1].body)).toContain("A thought.");
    expect(JSON.stringify(thread.events)).not.toContain("A thought.");
  },
);

test.each([
  ["tools", (thread) => Object.assign(thread, { tools: [...thread.tools, pageTool("other")] })],
  ["instructions", (thread) => Object.assign(thread.profile, { instructions: "Be brief." })],
])("Claude gets back only its reasoning since the %s changed", async (_, change) => {
  const thread = await startThread(anthropic, [step("1"), step("2"), step("3"), { text: "Done." }]);
  const second = await thread.answer(await thread.say("Add it."));
  change(thread);
  expect((await thread.answer(await thread.answer(second))).text).toBe("Done.");
  expect(thread.provider.requests.map(thoughtsIn)).toEqual([[], ["1"], [], ["3"]]);
});

test("Claude accepts a thread whose old turns and results give way to the budget", async () => {
  const turn = [...Array(8).fill(step("Hm.")), { reasoning: "Hm.", text: "Done." }];
  const thread = await startThread(anthropic, [...turn, ...turn], { maxContextChars: 5_000 });
  for (const message of ["First.", "Second."]) {
    let run = await thread.say(message);
    while (run.calls.length > 0) run = await thread.answer(run, "x".repeat(1_000));
    expect(run).toEqual({ text: "Done.", calls: [] });
  }
  const last = JSON.stringify(thread.provider.requests.at(-1).body);
  expect(last).toContain("left out to save room");
  expect(last).not.toContain("First.");
});

test("Claude accepts a late result that was stored while it was thinking", async () => {
  const thread = await startThread(anthropic, [
    step("1"),
    async () => {
      void thread.answer(first, "Late.");
      await expect.poll(() => thread.audit.some(({ late }) => late)).toBe(true);
      return { reasoning: "2", text: "Checking." };
    },
    { text: "It was added." },
  ]);
  const first = await thread.say("Add it.");
  await thread.say("Well?");
  expect((await thread.say("And now?")).text).toBe("It was added.");
});

test("Claude is asked to cache the instructions with the tools, and the thread so far", async () => {
  const thread = await startThread(anthropic, [step("1"), { text: "Added." }, { text: "Hello." }]);
  await thread.answer(await thread.say("Add it."));
  const { body } = thread.provider.requests[1];
  const mark = { cache_control: { type: "ephemeral" } };
  expect([body.system.at(-1), body.messages.at(-1).content.at(-1)]).toMatchObject([mark, mark]);
  expect(JSON.stringify(body).match(/cache_control/g)).toHaveLength(2);

  const cacheControl = { type: "ephemeral", ttl: "1h" };
  thread.profile.modelOptions = { providerOptions: { anthropic: { cacheControl } } };
  await thread.say("Hi.");
  const { cache_control, ...rest } = thread.provider.requests[2].body;
  expect(cache_control).toEqual(cacheControl);
  expect(JSON.stringify(rest)).not.toContain("cache_control");
});

test("OpenAI is asked to store nothing, unless the profile says so", async () => {
  const thread = await startThread(openAiResponses, [{ text: "Hello." }]);
  await thread.say("Hi.");
  const modelOptions = { providerOptions: { openai: { store: true } } };
  const storing = await startThread(openAiResponses, [{ text: "Hello." }], { modelOptions });
  await storing.say("Hi.");
  const stores = [thread, storing].map(({ provider }) => provider.requests[0].body.store);
  expect(stores).toEqual([false, true]);
});
