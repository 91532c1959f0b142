import { createGoogle } from "@ai-sdk/google";
import { COMMON_RULES, demand, demandResults } from "./rules.fixture.ts";

const chunk = (parts) => ({ candidates: [{ content: { role: "model", parts } }] });
const pick = (parts, key) => parts.flatMap((part) => part[key] ?? []);

export const gemini = {
  name: "Gemini",
  model: (options) => createGoogle(options)("gemini-3-pro-preview"),
  rules: [...COMMON_RULES, "first letter", "array items"],
  toolsOf: ({ tools = [] }) =>
    pick(tools, "functionDeclarations").map((tool) => ({
      ...tool,
      schema: tool.parametersJsonSchema,
    })),
  resultsOf: ({ contents }) =>
    pick(pick(contents, "parts"), "functionResponse").map(
      ({ response }) => response.content ?? response.error,
    ),
  checkHistory({ contents }) {
    demandResults(
      contents.map(({ parts }) => ({
        calls: pick(parts, "functionCall").map(({ id }) => id),
        results: pick(parts, "functionResponse").map(({ id }) => id),
      })),
    );
    for (const [index, { parts }] of contents.entries()) {
      demand(parts.length > 0, "no empty content");
      const call = parts.find(({ functionCall }) => functionCall);
      if (!call) continue;
      // Stricter than Gemini, which also takes the stand-in that the SDK sends for a lost one.
      demand(call.thoughtSignature === `signed-${call.functionCall.id}`, "thought signature");
      demand(contents[index - 1].role === "user", "a call follows a user's turn");
    }
  },
  *start({ reasoning, text, calls }) {
    if (reasoning) yield chunk([{ text: reasoning, thought: true }]);
    if (text) yield chunk([{ text }]);
    for (const [index, { id, name, json }] of calls.entries()) {
      const thoughtSignature = index === 0 ? `signed-${id}` : undefined;
      yield chunk([{ functionCall: { id, name, args: JSON.parse(json) }, thoughtSignature }]);
    }
  },
  *end() {
    const usageMetadata = { promptTokenCount: 11, candidatesTokenCount: 7 };
    yield { candidates: [{ finishReason: "STOP" }], usageMetadata };
  },
  errorBody: (code, message, details) => ({ error: { code, message, status: "FAILED", details } }),
  overloaded: { error: { code: 503, message: "The model is overloaded.", status: "UNAVAILABLE" } },
};
