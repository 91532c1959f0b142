import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { demand, demandResults, OPENAI_RULES, TOOL_RULES } from "./rules.fixture.ts";

const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });

const format = {
  toolsOf: ({ tools = [] }) =>
    tools.map((tool) => ({ ...tool.function, schema: tool.function.parameters })),
  resultsOf: ({ messages }) =>
    messages.filter(({ role }) => role === "tool").map(({ content }) => content),
  checkHistory({ messages }) {
    demandResults(
      messages.map(({ tool_calls = [], tool_call_id }) => ({
        calls: tool_calls.map(({ id }) => id),
        results: tool_call_id === undefined ? [] : [tool_call_id],
      })),
    );
  },
  *start({ reasoning, text, calls }) {
    yield chunk({ role: "assistant" });
    if (reasoning) yield chunk({ reasoning_content: reasoning });
    if (text) yield chunk({ content: text });
    for (const [index, { id, name, json }] of calls.entries()) {
      const opening = { index, id, type: "function", function: { name, arguments: "" } };
      yield chunk({ tool_calls: [opening] });
      for (const piece of [json.slice(0, 3), json.slice(3)]) {
        yield chunk({ tool_calls: [{ index, function: { arguments: piece } }] });
      }
    }
  },
  *end({ calls, finish = calls.length > 0 ? "tool_calls" : "stop" }) {
    yield chunk({}, finish);
    yield { choices: [], usage: { prompt_tokens: 11, completion_tokens: 7 } };
    yield "[DONE]";
  },
  errorBody: (_status, message) => ({ error: { message, type: "invalid_request_error" } }),
};

export const openAiChat = {
  ...format,
  name: "OpenAI Chat",
  model: (options) => createOpenAI(options).chat("gpt-5"),
  rules: OPENAI_RULES,
  overloaded: { error: { message: "The server had an error.", type: "server_error" } },
};

/** A gateway that may pass a request on to anyone, so it holds it to everyone's rules. */
export const compatible = {
  ...format,
  name: "OpenAI-compatible",
  model: (options) => createOpenAICompatible({ name: "gateway", ...options })("open-model"),
  rules: Object.keys(TOOL_RULES),
  checkHistory(body) {
    format.checkHistory(body);
    const hasCalls = body.messages.some(({ tool_calls }) => tool_calls);
    demand(!hasCalls || body.tools?.length > 0, "a history with calls needs tools");
  },
  overloaded: { error: { message: "The upstream is overloaded.", code: 502 } },
};
