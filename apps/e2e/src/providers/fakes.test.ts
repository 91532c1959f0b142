import { describe, expect, test } from "vitest";
import { anthropic } from "./anthropic.fixture.ts";
import { compatible } from "./chat-completions.fixture.ts";
import { FORMATS, fakeProvider } from "./fake-provider.fixture.ts";
import { gemini } from "./gemini.fixture.ts";
import { openAiResponses } from "./responses.fixture.ts";

// The other tests here mean something only if the fakes refuse what goes to them unfitted.

const inputSchema = { type: "object", properties: {} };
const good = { type: "function", name: "good", description: "Good.", inputSchema, strict: false };
const withSchema = (schema) => [{ ...good, inputSchema: { ...inputSchema, ...schema } }];
const UNFITTED = {
  name: [{ ...good, name: "cart.add" }],
  "first letter": [{ ...good, name: "3d_view" }],
  "unique names": [good, good],
  "tool count": Array.from({ length: 129 }, (_, index) => ({ ...good, name: `t${index}` })),
  description: [{ ...good, description: "x".repeat(1025) }],
  "valid schema": withSchema({ properties: { a: { type: "text" } } }),
  "object root": [{ ...good, inputSchema: { type: "object" } }],
  "plain root": withSchema({ anyOf: [{ required: ["a"] }] }),
  "array items": withSchema({ properties: { a: { type: "array" } } }),
  "property keys": withSchema({ properties: { "a[]": {} } }),
  "no strict mode": [{ ...good, strict: true }],
};

const user = (text) => ({ role: "user", content: [{ type: "text", text }] });
const call = { toolCallId: "call_1", toolName: "good" };
const said = (...before) => ({
  role: "assistant",
  content: [...before, { type: "tool-call", ...call, input: {} }],
});
const result = {
  role: "tool",
  content: [{ type: "tool-result", ...call, output: { type: "text", value: "Done." } }],
};
const reasoning = (providerOptions) => ({ type: "reasoning", text: "Hm.", providerOptions });

async function expectRefusal(format, rule, request) {
  const { model, refusals } = await fakeProvider(format, [{ text: "Hello." }]);
  const asking = model.doStream({ prompt: [user("Hi.")], tools: [good], ...request });
  await expect(asking).rejects.toMatchObject({ statusCode: 400, message: rule });
  expect(refusals).toEqual([rule]);
}

describe.each(FORMATS)("the fake of $name refuses", (format) => {
  test.each(format.rules)("a tool that breaks the rule: %s", (rule) =>
    expectRefusal(format, rule, { tools: UNFITTED[rule] }),
  );

  test("half an emoji", () =>
    expectRefusal(format, "well-formed text", { prompt: [user("\ud83d")] }));

  test("a call without a result", () =>
    expectRefusal(format, "every call has a result", {
      prompt: [user("Hi."), said(), user("Well?")],
    }));
});

test.each([
  [gemini, "thought signature", said()],
  [anthropic, "reasoning keeps its prefix", said(reasoning({ anthropic: { signature: "old" } }))],
  [openAiResponses, "no item is stored", said(reasoning({ openai: { itemId: "rs_1" } }))],
  [compatible, "a history with calls needs tools", said()],
])("the fake of $0.name holds a history to the rule: $1", (format, rule, message) =>
  expectRefusal(format, rule, { prompt: [user("Hi."), message, result], tools: undefined }),
);
