import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
} from "@ai-sdk/provider";
import { toFunctionName } from "@x/tool-name-mapper";

/** What the model says in one step. A string is text alone. */
export type ScriptedReply =
  | string
  | {
      /** A list streams piece by piece; an async iterable, at its own pace. */
      text?: string | Iterable<string> | AsyncIterable<string>;
      /** By tool or function name. A string `input` is sent as it is, even when malformed. */
      calls?: { name: string; input?: unknown }[];
    };

type ReplyFunction = (
  request: LanguageModelV4CallOptions,
) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedModel extends LanguageModelV4 {
  /** What a list of steps was asked, in order. A function sees each request itself. */
  readonly requests: LanguageModelV4CallOptions[];
}

/**
 * A model for tests that plays a list of steps, or asks a function for each.
 *
 * @example
 * scriptedModel([{ calls: [{ name: "orders.find", input: { id: "A-1" } }] }, "It has shipped."]);
 */
export function scriptedModel(
  script: (ScriptedReply | ReplyFunction)[] | ReplyFunction,
): ScriptedModel {
  const requests: LanguageModelV4CallOptions[] = [];
  let callCount = 0;

  async function* partsOf(reply: ScriptedReply): AsyncGenerator<LanguageModelV4StreamPart> {
    const { text = [], calls = [] } = typeof reply === "string" ? { text: reply } : reply;
    yield { type: "text-start", id: "0" };
    for await (const delta of typeof text === "string" ? [text] : text) {
      yield { type: "text-delta", id: "0", delta };
    }
    yield { type: "text-end", id: "0" };
    for (const { name, input = {} } of calls) {
      yield {
        type: "tool-call",
        toolCallId: `call_${++callCount}`,
        toolName: toFunctionName(name),
        input: typeof input === "string" ? input : JSON.stringify(input),
      };
    }
    yield {
      type: "finish",
      finishReason: { unified: calls.length > 0 ? "tool-calls" : "stop", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
    };
  }

  return {
    specificationVersion: "v4",
    provider: "scripted",
    modelId: "scripted",
    supportedUrls: {},
    requests,
    doGenerate: () => Promise.reject(new Error("The scripted model only streams.")),
    async doStream(request) {
      const step = Array.isArray(script) ? script[requests.push(request) - 1] : script;
      if (step === undefined) throw new Error(`The script has no step ${requests.length}.`);
      const parts = partsOf(typeof step === "function" ? await step(request) : step);
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        async pull(controller) {
          const { done, value } = await parts.next();
          if (done) controller.close();
          else controller.enqueue(value);
        },
      });
      return { stream };
    },
  };
}
