import { expect, test } from "vitest";
import { anthropic } from "./anthropic.fixture.ts";
import { compatible } from "./chat-completions.fixture.ts";
import { fakeProvider } from "./fake-provider.fixture.ts";
import { startThread } from "./thread.fixture.ts";

const add = (fields = {}) => ({ name: "cart_add", ...fields });
const idsIn = ({ body }) => body.messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);

test.each(["stop", "STOP", "eos", "eos_token", "end_turn", "tool_call", "tool_use", "tool_calls"])(
  "the finish reason %s ends a step, with calls or without",
  async (finish) => {
    const thread = await startThread(compatible, [
      { calls: [add()], finish },
      { text: "Added.", finish },
    ]);
    expect(await thread.answer(await thread.say("Add it."))).toEqual({ text: "Added.", calls: [] });
  },
);

test.each([
  ["length", "model_length"],
  ["max_tokens", "model_length"],
  ["content_filter", "model_filtered"],
  ["insufficient_system_resource", "model_failed"],
  ["", "model_failed"],
  [null, "model_failed"],
])("no call runs after the finish reason %j", async (finish, error) => {
  const thread = await startThread(compatible, [{ calls: [add()], finish }], { maxRetries: 0 });
  expect(await thread.say("Add it.")).toEqual({ text: "", calls: [], error });
});

test.each(["call_0", "", undefined, "\ud83d"])("every call has the id %j", async (id) => {
  const step = { calls: [add({ id, input: { n: 1 } }), add({ id, input: { n: 2 } })] };
  const thread = await startThread(compatible, [step, step, { text: "Added." }]);
  const second = await thread.answer(await thread.say("Add them."), "First.");
  expect(second.calls).toMatchObject([{ input: { n: 1 } }, { input: { n: 2 } }]);
  expect((await thread.answer(second, "Second.")).text).toBe("Added.");
  expect(thread.provider.requests[2].results).toEqual(["First.", "First.", "Second.", "Second."]);
});

test("an unusual id goes back as it came, but not to Claude", async () => {
  const id = "functions.cart_add:0";
  const thread = await startThread(compatible, [
    { reasoning: "Hm.", calls: [add({ id })] },
    { text: "Added." },
  ]);
  await thread.answer(await thread.say("Add it."));
  expect(idsIn(thread.provider.requests[1])).toEqual([id]);

  thread.profile.model = (await fakeProvider(anthropic, [{ text: "Hello." }])).model;
  expect((await thread.say("Hi.")).text).toBe("Hello.");
});

test("no arguments run the tool, and broken ones are sent back to the model", async () => {
  const thread = await startThread(compatible, [
    { calls: [add({ json: "" }), add({ json: '{"sku": ' }), add({ json: "[1]" })] },
    { text: "One added." },
  ]);
  const first = await thread.say("Add them.");
  expect(first.calls).toMatchObject([{ name: "cart.add", input: {} }]);
  await thread.answer(first);
  const invalid = expect.stringMatching(/^invalid: /);
  expect(thread.provider.requests[1].results).toEqual(["Done.", invalid, invalid]);
});
