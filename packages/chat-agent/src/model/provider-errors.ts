import type { APICallError } from "@ai-sdk/provider";
import { type ChatError, errorMessage } from "@x/webmcp-core";

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 30_000;

/** An error in mid-stream is a plain object, in which a compatible server calls its status `code`. */
function fieldsOf(error: unknown) {
  const fields = (error ?? {}) as Partial<APICallError> & { code?: unknown };
  const { name, isRetryable, responseHeaders = {}, responseBody = "" } = fields;
  const status = fields.statusCode ?? Number(fields.code);
  return { name, isRetryable, responseHeaders, responseBody, status };
}

/** How long to wait before another try, or `undefined` when waiting would not help. */
export function retryDelay(error: unknown, retriesSoFar: number): number | undefined {
  const { name, isRetryable, responseHeaders, responseBody, status } = fieldsOf(error);
  // The compatible provider reports a stream that ends early as invalid data.
  const canPass = status === 429 || status >= 500 || name === "AI_InvalidResponseDataError";
  if (!(isRetryable ?? canPass)) return undefined;
  const retryAfter = responseHeaders["retry-after"] ?? "";
  const asked = [
    Number.parseFloat(responseHeaders["retry-after-ms"] ?? ""),
    retryAfter ? Number(retryAfter) * 1000 : Number.NaN,
    Date.parse(retryAfter) - Date.now(),
    // Gemini says it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1]) * 1000,
  ].find((delay) => delay >= 0);
  if (asked !== undefined) return asked <= MAX_DELAY_MS ? asked : undefined;
  return Math.min(FIRST_DELAY_MS * 2 ** retriesSoFar * (1 + Math.random() / 4), MAX_DELAY_MS);
}

/** It holds none of the provider's own words, because they can quote the API key. */
export function describeProviderError(error: unknown): ChatError {
  const { name, responseBody, status } = fieldsOf(error);
  // Gemini answers a bad key with 400.
  const isBadKey = name === "AI_LoadAPIKeyError" || responseBody.includes('"API_KEY_INVALID"');
  if (isBadKey || status === 401 || status === 403) {
    return {
      code: "model_auth",
      message: "The model provider did not accept this site's credentials. Tell the site's owner.",
    };
  }
  if (status === 429 || status === 503 || status === 529) {
    return { code: "model_busy", message: "The model is busy or over its quota. Retry shortly." };
  }
  if (status >= 400 && status < 500) {
    return {
      code: "model_refused",
      message: `The model provider refused the request (${status}). Retry, or start a new chat.`,
    };
  }
  return { code: "model_failed", message: "The model could not be reached, or broke off. Retry." };
}

/**
 * The error for the server's log. The original holds the whole prompt, and its message can quote
 * the API key, so this keeps the message with anything that looks like a key blanked out.
 */
export function errorForLog(error: unknown): Error {
  const { status } = fieldsOf(error);
  const isAuth = describeProviderError(error).code === "model_auth";
  const said = isAuth
    ? "check the API key."
    : errorMessage(error).replace(/[\w*-]{20,}/g, (word) => (/\d/.test(word) ? "[hidden]" : word));
  return new Error(`The model failed${status ? ` (${status})` : ""}: ${said}`);
}
