import { expect, test } from "vitest";
import { withProviderDefaults } from "./provider-defaults.ts";

const own = { reasoningEffort: "low" };

test.each([
  ["openai.responses", { openai: own }, { openai: { ...own, store: false } }],
  ["azure.responses", { azure: own }, { azure: { ...own, store: false } }],
  ["azure.responses", undefined, { openai: { store: false } }],
  ["openai.chat", undefined, undefined],
])("%s with the options %j gets %j", (provider, providerOptions, expected) => {
  const request = { prompt: [], providerOptions };
  const model = { provider, modelId: "gpt-5" };
  expect(withProviderDefaults(model, request).providerOptions).toEqual(expected);
});
