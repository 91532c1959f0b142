import { cutWithNote } from "@x/webmcp-core";
import type { Ending } from "../browser/ending.ts";
import {
  type Data,
  type ErrorCode,
  failure,
  type InvocationView,
  type Response,
  success,
} from "../protocol/response.ts";
import { cutToBytes } from "./cut-to-bytes.ts";

const MAX_OUTPUT_BYTES = 65_536;
const PREVIEW_BYTES = 32_768;
const MAX_REASON_CHARS = 4_000;
const CHECK_FIRST = "The outcome is unknown: check whether it took effect before calling it again.";

export interface Started {
  about: Pick<InvocationView, "invocationId" | "toolName" | "frameId" | "origin">;
  startedAt: number;
}

export function pending(invocation: Started): Response {
  return success(view(invocation, "pending"));
}

export function canceled(invocation: Started): Response {
  const error = `The call was canceled after it had started. ${CHECK_FIRST}`;
  return failure(
    "webmcp_canceled",
    error,
    view(invocation, "canceled", { error, outcomeUnknown: true }),
  );
}

export function timedOut(invocation: Started, ms: number): Response {
  const error = `No answer came in ${ms} ms, and the tool may still be running. ${CHECK_FIRST}`;
  const data = view(invocation, "timed_out", { error, outcomeUnknown: true });
  const note = "Use result to wait longer, or cancel to stop it.";
  return failure("webmcp_timed_out", error, { ...data, note });
}

function view(invocation: Started, status: InvocationView["status"], more?: Data): Data {
  const durationMs = Math.round(performance.now() - invocation.startedAt);
  return { untrusted: true, ...invocation.about, status, ...more, durationMs };
}

export function answerTo(invocation: Started, ending: Ending): Response {
  const reason = cutWithNote(ending.reason || "The tool gave no reason.", MAX_REASON_CHARS);
  const failed = (code: ErrorCode, error: string, more?: Data) =>
    failure(code, error, view(invocation, "failed", { error, ...more }));
  switch (ending.status) {
    case "ok":
      return success(view(invocation, "completed", fitOutput(ending.output ?? null)));
    case "invalid":
      return failed("webmcp_invalid_input", reason, { field: ending.field });
    case "not-run":
      return failed("webmcp_context_changed", "The tool did not run: the page no longer has it.");
    case "unknown":
      return failed(
        "webmcp_context_changed",
        `The tool gave no answer: the page navigated or closed, or the call was lost. ${CHECK_FIRST}`,
        { outcomeUnknown: true },
      );
    default:
      return failed("webmcp_tool_failed", reason);
  }
}

function fitOutput(output: unknown): Data {
  if (Number.isInteger(output) && !Number.isSafeInteger(output)) {
    return { output, note: "The browser read the output as a number, and may have rounded it." };
  }
  const text = typeof output === "string" ? output : JSON.stringify(output);
  const originalOutputBytes = Buffer.byteLength(text);
  if (originalOutputBytes <= MAX_OUTPUT_BYTES) return { output };
  const preview = cutToBytes(text, PREVIEW_BYTES);
  return { output: { preview, truncated: true }, outputTruncated: true, originalOutputBytes };
}
