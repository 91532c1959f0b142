import type { LanguageModelV4FinishReason } from "@ai-sdk/provider";

/** How a step that reached its end ended. */
export type Finish = "done" | "length" | "content-filter";

// Compatible servers pass on their own engine's word.
const DONE = /^(stop(_sequence)?|eos(_token)?|end(_turn)?|completed?|tool_(calls?|use))$/i;
const LENGTH = /^((model_)?length|max_tokens)$/i;

/** `undefined` when the model broke off, or when nothing shows that it did not. */
export function readFinish({ unified, raw = "" }: LanguageModelV4FinishReason): Finish | undefined {
  if (unified === "stop" || unified === "tool-calls") return "done";
  if (unified === "length" || unified === "content-filter") return unified;
  if (unified !== "other") return undefined;
  if (DONE.test(raw)) return "done";
  return LENGTH.test(raw) ? "length" : undefined;
}
