import type { APICallError } from "@ai-sdk/provider";
import type { ChatError } from "@x/webmcp-core";

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 30_000;

// An error in mid-stream is a plain object with some of the same fields.
const fieldsOf = (error: unknown) => (error ?? {}) as Partial<APICallError>;

/** How long to wait before another try, or `undefined` when waiting would not help. */
export function retryDelay(error: unknown, retriesSoFar: number): number | undefined {
  const { isRetryable, responseHeaders = {} } = fieldsOf(error);
  if (!isRetryable) return undefined;
  const retryAfter = responseHeaders["retry-after"] ?? "";
  const asked = [
    Number.parseFloat(responseHeaders["retry-after-ms"] ?? ""),
    retryAfter ? Number(retryAfter) * 1000 : Number.NaN,
    Date.parse(retryAfter) - Date.now(),
  ].find((delay) => delay >= 0);
  if (asked !== undefined) return asked <= MAX_DELAY_MS ? asked : undefined;
  return Math.min(FIRST_DELAY_MS * 2 ** retriesSoFar * (1 + Math.random() / 4), MAX_DELAY_MS);
}

/** Written from the status alone, because a provider's own message can quote the API key. */
export function describeProviderError(error: unknown): ChatError {
  const { statusCode = 0, name } = fieldsOf(error);
  if (statusCode === 401 || statusCode === 403 || name === "AI_LoadAPIKeyError") {
    return {
      code: "model_auth",
      message: "The model provider did not accept this site's credentials. Tell the site's owner.",
    };
  }
  if (statusCode === 429) {
    return { code: "model_busy", message: "The model is busy or over its quota. Retry shortly." };
  }
  if (statusCode >= 400 && statusCode < 500) {
    return {
      code: "model_refused",
      message: `The model provider refused the request (${statusCode}). Retry, or start a new chat.`,
    };
  }
  return { code: "model_failed", message: "The model could not be reached, or broke off. Retry." };
}
