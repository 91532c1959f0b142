import { createOpenAI } from "@ai-sdk/openai";
import { demand, demandResults, OPENAI_RULES } from "./rules.fixture.ts";

/** It keeps no items, as for an organisation with zero data retention, or after 30 days. */
export const openAiResponses = {
  name: "OpenAI Responses",
  model: (options) => createOpenAI(options)("gpt-5"),
  rules: [...OPENAI_RULES, "no strict mode"],
  toolsOf: ({ tools = [] }) => tools.map((tool) => ({ ...tool, schema: tool.parameters })),
  resultsOf: ({ input }) =>
    input.filter(({ type }) => type === "function_call_output").map(({ output }) => output),
  checkHistory({ input }) {
    for (const [index, item] of input.entries()) {
      demand(item.type !== "item_reference", "no item is stored");
      if (item.type !== "reasoning") continue;
      demand(item.encrypted_content === `sealed-${item.id}`, "reasoning comes back whole");
      const next = input[index + 1];
      demand(next?.role === "assistant" || next?.type === "function_call", "reasoning leads on");
    }
    demandResults(
      input.map(({ type, call_id }) => ({
        calls: type === "function_call" ? [call_id] : [],
        results: type === "function_call_output" ? [call_id] : [],
      })),
    );
  },
  *start({ number, reasoning, text, calls }, { include = [] }) {
    const response = { id: `resp_${number}`, created_at: 1, model: "gpt-5" };
    yield { type: "response.created", response };
    let output_index = -1;
    const added = (item) => ({
      type: "response.output_item.added",
      output_index: ++output_index,
      item,
    });
    const done = (item) => ({ type: "response.output_item.done", output_index, item });
    if (reasoning) {
      const item = { type: "reasoning", id: `rs_${number}` };
      yield added(item);
      const part = { item_id: item.id, output_index, summary_index: 0 };
      yield { type: "response.reasoning_summary_part.added", ...part };
      yield { type: "response.reasoning_summary_text.delta", ...part, delta: reasoning };
      yield { type: "response.reasoning_summary_part.done", ...part };
      const isAsked = include.includes("reasoning.encrypted_content");
      yield done({ ...item, encrypted_content: isAsked ? `sealed-${item.id}` : null });
    }
    if (text) {
      const item = { type: "message", id: `msg_${number}` };
      yield added(item);
      yield { type: "response.output_text.delta", item_id: item.id, output_index, delta: text };
      yield done(item);
    }
    for (const { id, name, json } of calls) {
      const item = { type: "function_call", id: `fc_${id}`, call_id: id, name, arguments: "" };
      yield added(item);
      const type = "response.function_call_arguments.delta";
      yield { type, item_id: item.id, output_index, delta: json };
      yield done({ ...item, arguments: json, status: "completed" });
    }
  },
  *end() {
    const usage = { input_tokens: 11, output_tokens: 7 };
    yield { type: "response.completed", response: { usage } };
  },
  errorBody: (_status, message) => ({ error: { message, type: "invalid_request_error" } }),
  overloaded: {
    type: "error",
    sequence_number: 9,
    error: { type: "server_error", code: "server_error", message: "The server had an error." },
  },
};
