import { setTimeout } from "node:timers/promises";
import { type ScriptedReply, scriptedModel } from "@x/chat-agent/testing";
import { markdownTokens } from "./prose.ts";

/** The user's message is one of these as JSON, and tells the model what to do. */
export type Instruction =
  | { call: string; input: unknown }
  | { tokens: number; pauseMs?: number }
  | { say: string }
  | { measureTools: true };

const MARKDOWN = markdownTokens(10_000);

async function* paced(tokens: string[], pauseMs: number) {
  for (const token of tokens) yield await setTimeout(pauseMs, token);
}

/** The instant model behind every chat server. It repeats a tool's result, for the client to check. */
export const model = scriptedModel(({ prompt, tools }): ScriptedReply => {
  const part = prompt.at(-1)?.content.at(-1);
  if (typeof part !== "object") throw new Error("The prompt ends in no message.");
  if (part.type === "tool-result" && "value" in part.output) return String(part.output.value);
  if (part.type !== "text") throw new Error(`The prompt ends in a ${part.type}.`);

  const instruction: Instruction = JSON.parse(part.text);
  if ("say" in instruction) return instruction.say;
  if ("measureTools" in instruction) return String(JSON.stringify(tools).length);
  if ("call" in instruction)
    return { calls: [{ name: instruction.call, input: instruction.input }] };
  const tokens = MARKDOWN.slice(0, instruction.tokens);
  return { text: instruction.pauseMs ? paced(tokens, instruction.pauseMs) : tokens };
});
