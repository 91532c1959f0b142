import type {
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from "@ai-sdk/provider";
import { type Finish, readFinish } from "./finish-reason.ts";

interface Block {
  type: "text" | "reasoning";
  text: string;
  metadata?: SharedV4ProviderMetadata;
}

/** What a model has said so far. It is filled as parts arrive, so a broken stream leaves its text. */
export interface Reply {
  parts: (Block | LanguageModelV4ToolCall)[];
  finish?: Finish;
  usage?: LanguageModelV4Usage;
}

interface StreamListener {
  signal: AbortSignal;
  onText(delta: string): void;
  onPart(): void;
}

/** Rejects when the stream reports an error, or ends before the model has finished. */
export async function readStream(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  reply: Reply,
  { signal, onText, onPart }: StreamListener,
): Promise<void> {
  const open = { text: new Map<string, Block>(), reasoning: new Map<string, Block>() };

  function blockOf(
    type: Block["type"],
    part: { id: string; providerMetadata?: SharedV4ProviderMetadata },
  ): Block {
    let block = open[type].get(part.id);
    if (!block) {
      block = { type, text: "" };
      open[type].set(part.id, block);
      reply.parts.push(block);
    }
    if (part.providerMetadata) block.metadata = part.providerMetadata;
    return block;
  }

  const reader = stream.getReader();
  // Cancelling ends the read even under a provider that ignores its signal.
  const cancel = () => void reader.cancel().catch(() => {});
  signal.addEventListener("abort", cancel);
  try {
    while (!signal.aborted) {
      const { done, value: part } = await reader.read();
      if (done && (reply.finish || signal.aborted)) return;
      if (done) throw brokeOff();
      onPart();
      switch (part.type) {
        case "text-delta":
          blockOf("text", part).text += part.delta;
          if (part.delta) onText(part.delta);
          break;
        case "reasoning-delta":
          blockOf("reasoning", part).text += part.delta;
          break;
        case "text-start":
        case "text-end":
        case "reasoning-start":
        case "reasoning-end": {
          const type = part.type.startsWith("text") ? "text" : "reasoning";
          blockOf(type, part);
          // Providers use an id again once its block has ended.
          if (part.type.endsWith("end")) open[type].delete(part.id);
          break;
        }
        case "tool-call":
          if (!part.providerExecuted) reply.parts.push(part);
          break;
        case "finish":
          reply.finish = readFinish(part.finishReason);
          reply.usage = part.usage;
          if (!reply.finish) throw brokeOff(part.finishReason.raw);
          break;
        case "error":
          throw part.error;
      }
    }
    cancel();
  } catch (error) {
    cancel();
    throw error;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}

function brokeOff(reason = "no finish reason"): Error {
  return Object.assign(new Error(`The model broke off its answer: ${reason}.`), {
    isRetryable: true,
  });
}
