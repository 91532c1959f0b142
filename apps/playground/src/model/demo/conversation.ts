import type { LanguageModelV4Prompt, LanguageModelV4ToolResultOutput } from "@ai-sdk/provider";

/** The model's note on its own call, which comes back with the history as provider metadata. */
export type Purpose = {
  /** Which of the request's tasks the call serves. */
  task: number;
  /** `act` does the task; the others find out what it needs. */
  role: "act" | "look-up" | "discover";
  tool: string;
};

export interface Result extends Partial<Purpose> {
  tool: string;
  ok: boolean;
  /** Others wrote it. It may be shown and searched, and it never decides which tool runs. */
  untrusted: boolean;
  /** Parsed when it is JSON, else the text. */
  value: unknown;
}

export interface Conversation {
  request: string;
  /** The request before this one, when the model answered it with a question. */
  openRequest?: string;
  /** The results since the request. */
  results: Result[];
  earlierResults: Result[];
}

const BOUNDARY = /<untrusted-(\w+)>\n([\s\S]*)\n<\/untrusted-\1>/;

export function readConversation(prompt: LanguageModelV4Prompt): Conversation {
  const conversation: Conversation = { request: "", results: [], earlierResults: [] };
  const purposes = new Map<string, Partial<Purpose> | undefined>();
  let lastAnswer = "";
  for (const message of prompt) {
    if (message.role === "system") continue;
    for (const part of message.content) {
      if (part.type === "tool-call") {
        purposes.set(part.toolCallId, part.providerOptions?.demo);
      } else if (part.type === "tool-result") {
        const purpose = purposes.get(part.toolCallId);
        conversation.results.push({ tool: part.toolName, ...purpose, ...readOutput(part.output) });
      } else if (part.type === "text" && message.role === "assistant") {
        lastAnswer = part.text;
      } else if (part.type === "text" && !BOUNDARY.test(part.text)) {
        conversation.openRequest = lastAnswer.endsWith("?") ? conversation.request : undefined;
        conversation.request = part.text;
        conversation.earlierResults.push(...conversation.results.splice(0));
        lastAnswer = "";
      }
    }
  }
  return conversation;
}

function readOutput(output: LanguageModelV4ToolResultOutput) {
  const raw = "value" in output ? output.value : "refused: the call was denied.";
  const text = typeof raw === "string" ? raw : JSON.stringify(raw);
  const ok = output.type === "text" || output.type === "json" || output.type === "content";
  const inside = BOUNDARY.exec(text)?.[2];
  const status = ok || inside === undefined ? "" : (/^[\w-]+: /.exec(text)?.[0] ?? "");
  return { ok, untrusted: inside !== undefined, value: parseJson(status + (inside ?? text)) };
}

function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // A bare number stays as it was written: parsing could round a long one.
    return typeof value === "object" ? value : text;
  } catch {
    return text;
  }
}
