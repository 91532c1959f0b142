import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
  LanguageModelV4Text,
  LanguageModelV4ToolCall,
} from "@ai-sdk/provider";
import { randomId } from "@x/webmcp-core";
import { readConversation } from "./conversation.ts";
import { planStep } from "./plan.ts";
import { readTool } from "./tool.ts";

const NO_TOKENS = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/**
 * A stand-in for a language model that needs no key and no network. It matches the user's words to
 * the offered tools, reads their arguments from those words or from earlier results, and reports
 * what the tools answered. It knows none of the site's tools.
 *
 * @example
 * createChatAgent({ store, profiles: { default: { model: createDemoModel() } } });
 */
export function createDemoModel(): LanguageModelV4 {
  return {
    specificationVersion: "v4",
    provider: "demo",
    modelId: "offline",
    supportedUrls: {},
    async doGenerate(options) {
      const part = respond(options);
      return { content: [part], ...ending(part), warnings: [] };
    },
    async doStream(options) {
      const part = respond(options);
      const parts: LanguageModelV4StreamPart[] = [
        { type: "stream-start", warnings: [] },
        ...(part.type === "text" ? textParts(part.text) : [part]),
        { type: "finish", ...ending(part) },
      ];
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        start(controller) {
          for (const streamed of parts) controller.enqueue(streamed);
          controller.close();
        },
      });
      return { stream };
    },
  };
}

type Part = LanguageModelV4Text | LanguageModelV4ToolCall;

function respond({ prompt, tools = [], toolChoice }: LanguageModelV4CallOptions): Part {
  const offered = (toolChoice?.type === "none" ? [] : tools)
    .filter((tool) => tool.type === "function")
    // Some providers need a tool list with every history, so a chat may offer a placeholder.
    .filter((tool) => tool.name !== "no_tools_available")
    .map((tool) => readTool(tool.name, tool.description ?? "", tool.inputSchema));
  const step = planStep(readConversation(prompt), offered);
  if ("text" in step) return { type: "text", text: step.text };
  return {
    type: "tool-call",
    toolCallId: `call_${randomId()}`,
    toolName: step.name,
    input: JSON.stringify(step.input),
    providerMetadata: { demo: step.purpose },
  };
}

function textParts(text: string): LanguageModelV4StreamPart[] {
  const id = randomId();
  const deltas = text.split(/(?<=\n)/).map((delta) => ({ type: "text-delta" as const, id, delta }));
  return [{ type: "text-start", id }, ...deltas, { type: "text-end", id }];
}

function ending(part: Part) {
  const unified = part.type === "text" ? "stop" : "tool-calls";
  return { finishReason: { unified, raw: undefined }, usage: NO_TOKENS } as const;
}
