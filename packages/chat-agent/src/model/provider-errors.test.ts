import { LoadAPIKeyError } from "@ai-sdk/provider";
import { afterEach, expect, test, vi } from "vitest";
import { describeProviderError, retryDelay } from "./provider-errors.ts";

afterEach(() => vi.useRealTimers());

test.each([
  [{ "retry-after": "2" }, 2_000],
  [{ "retry-after": "2", "retry-after-ms": "1500" }, 1_500],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:05 GMT" }, 5_000],
  [{ "retry-after": "31" }, undefined],
])("the headers %j give a delay of %s", (responseHeaders, delay) => {
  vi.setSystemTime(0);
  expect(retryDelay({ isRetryable: true, responseHeaders }, 0)).toBe(delay);
});

test.each(["", "soon", "-1"])("with Retry-After %j, the delay doubles up to a limit", (value) => {
  const error = { isRetryable: true, responseHeaders: { "retry-after": value } };
  const halfSeconds = [0, 1, 2].map((retries) => Math.floor(retryDelay(error, retries) / 500));
  expect(halfSeconds).toEqual([1, 2, 4]);
  expect(retryDelay(error, 20)).toBe(30_000);
});

test.each([
  [undefined, "model_failed"],
  ["A string.", "model_failed"],
  [new TypeError("A bug."), "model_failed"],
  [new LoadAPIKeyError({ message: "No key." }), "model_auth"],
  [{ statusCode: 429, isRetryable: false }, "model_busy"],
  [{ code: "400" }, "model_refused"],
])("%j is not retried, and is told as %s", (error, code) => {
  expect(retryDelay(error, 0)).toBeUndefined();
  expect(describeProviderError(error).code).toBe(code);
});
