import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import type { ChatError } from "@x/webmcp-core";
import type { Settings } from "../profile/settings.ts";
import { pause } from "../run/pause.ts";
import { describeProviderError, errorForLog, retryDelay } from "./provider-errors.ts";
import { type Reply, readStream } from "./read-stream.ts";

interface Options {
  model: LanguageModelV4;
  request: LanguageModelV4CallOptions;
  settings: Pick<Settings, "maxRetries" | "modelTimeoutMs">;
  /** Aborted by Stop, by a lost lease, and here when the model falls silent. */
  work: AbortController;
  onText(delta: string): void;
  onError(error: unknown): void;
}

const SILENT: ChatError = { code: "model_timeout", message: "The model stopped answering. Retry." };

/** One model step, with retries. It never rejects: a failure comes back with the text so far. */
export async function askModel(options: Options): Promise<Reply & { error?: ChatError }> {
  const { model, request, settings, work, onText, onError } = options;
  const { signal } = work;
  let heardAt = Date.now();
  const onPart = () => {
    heardAt = Date.now();
  };
  const timeoutMs = settings.modelTimeoutMs;
  let timer = setTimeout(function checkSilence() {
    const left = heardAt + timeoutMs - Date.now();
    if (left > 0) timer = setTimeout(checkSilence, Math.min(left, timeoutMs));
    else work.abort(SILENT);
  }, timeoutMs);
  const aborted = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));

  async function stream(reply: Reply): Promise<void> {
    const { stream } = await model.doStream({ ...request, abortSignal: signal });
    await readStream(stream, reply, { signal, onText, onPart });
  }

  let reply: Reply = { parts: [] };
  try {
    for (let retries = 0; !signal.aborted; retries++) {
      reply = { parts: [] };
      try {
        await Promise.race([stream(reply), aborted]);
        break;
      } catch (error) {
        if (signal.aborted) break;
        // A second try would repeat what the user has already read.
        const hasSpoken = reply.parts.some((part) => part.type === "text" && part.text);
        const delay = retryDelay(error, retries);
        if (hasSpoken || delay === undefined || retries >= settings.maxRetries) {
          onError(errorForLog(error));
          return { ...reply, error: describeProviderError(error) };
        }
        heardAt = Date.now() + delay;
        await pause(delay, signal);
      }
    }
    return signal.reason === SILENT ? { parts: reply.parts, error: SILENT } : reply;
  } finally {
    clearTimeout(timer);
  }
}
