import { hash } from "node:crypto";
import { createAnthropic } from "@ai-sdk/anthropic";
import { COMMON_RULES, demand, demandResults } from "./rules.fixture.ts";

/** Binds reasoning to all that precedes it, as newer Claude models do. */
function signatureFor({ system, tools, messages }, length = messages.length) {
  const withoutMarks = (key, value) => (key === "cache_control" ? undefined : value);
  return hash("sha1", JSON.stringify([system, tools, messages.slice(0, length)], withoutMarks));
}

export const blocksOf = (messages, type) =>
  messages.flatMap(({ content }) => content).filter((block) => block.type === type);

export const anthropic = {
  name: "Anthropic",
  model: (options) => createAnthropic(options)("claude-sonnet-4-5"),
  rules: [...COMMON_RULES, "object root", "plain root", "property keys"],
  toolsOf: ({ tools = [] }) => tools.map((tool) => ({ ...tool, schema: tool.input_schema })),
  resultsOf: ({ messages }) => blocksOf(messages, "tool_result").map(({ content }) => content),
  checkHistory(body) {
    const { messages } = body;
    for (const [index, message] of messages.entries()) {
      for (const { signature } of blocksOf([message], "thinking")) {
        demand(signature === signatureFor(body, index), "reasoning keeps its prefix");
      }
      demand(message.content.at(-1)?.type !== "thinking", "reasoning leads on");
    }
    for (const { text } of blocksOf(messages, "text")) demand(text.trim(), "no blank text");
    for (const { id } of blocksOf(messages, "tool_use")) demand(/^[\w-]+$/.test(id), "plain ids");
    demandResults(
      messages.map((message) => ({
        calls: blocksOf([message], "tool_use").map(({ id }) => id),
        results: blocksOf([message], "tool_result").map(({ tool_use_id }) => tool_use_id),
      })),
    );
    demand(messages.at(-1).role === "user", "no prefill");
  },
  *start({ number, reasoning, text, calls }, body) {
    yield { type: "message_start", message: { id: `msg_${number}`, usage: { input_tokens: 11 } } };
    let index = 0;
    function* block(content_block, ...deltas) {
      yield { type: "content_block_start", index, content_block };
      for (const delta of deltas) yield { type: "content_block_delta", index, delta };
      yield { type: "content_block_stop", index: index++ };
    }
    if (reasoning) {
      yield* block(
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking: reasoning },
        { type: "signature_delta", signature: signatureFor(body) },
      );
    }
    if (text) yield* block({ type: "text", text: "" }, { type: "text_delta", text });
    for (const { id, name, json } of calls) {
      const delta = { type: "input_json_delta", partial_json: json };
      yield* block({ type: "tool_use", id, name, input: {} }, delta);
    }
  },
  *end({ calls }) {
    const stop_reason = calls.length > 0 ? "tool_use" : "end_turn";
    yield { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 7 } };
    yield { type: "message_stop" };
  },
  errorBody: (_status, message) => ({ type: "error", error: { type: "api_error", message } }),
  overloaded: { type: "error", error: { type: "overloaded_error", message: "Overloaded" } },
};
