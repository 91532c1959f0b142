import { randomUUID } from "node:crypto";
import { cutWithNote, type JsonObject } from "@x/webmcp-core";
import type { Frame } from "../browser/frame.ts";
import { type Ending, runTool } from "../browser/run-tool.ts";
import { createChanges } from "../browser/waiting.ts";
import {
  CommandError,
  type Data,
  type ErrorCode,
  failure,
  type InvocationView,
  type Response,
  success,
  type TabTool,
} from "../protocol/response.ts";
import { cutToBytes } from "./announcer.ts";

const MAX_OUTPUT_BYTES = 65_536;
const PREVIEW_BYTES = 32_768;
const MAX_REASON_CHARS = 4_000;
const KEPT_RESULTS = 256;
const CHECK_FIRST = "The outcome is unknown: check whether it took effect before calling it again.";

interface Invocation {
  about: Pick<InvocationView, "invocationId" | "toolName" | "frameId" | "origin">;
  startedAt: number;
  signalTool(): void;
  /** Its first answer, which stands. */
  answer?: Response;
}

/** The session's calls, under way or recently ended. */
export function createInvocations(onEnd: () => void) {
  const all = new Map<string, Invocation>();
  const detached = new Set<Invocation>();
  const changes = createChanges();

  function find(id: string) {
    const invocation = all.get(id.toLowerCase());
    if (invocation) return invocation;
    throw new CommandError(
      "webmcp_invocation_not_found",
      `This session has no such invocation. It keeps the last ${KEPT_RESULTS}.`,
    );
  }

  function end(invocation: Invocation, answer: Response) {
    invocation.answer ??= answer;
    detached.delete(invocation);
    changes.notify();
    onEnd();
  }

  function cancel(invocation: Invocation) {
    invocation.signalTool();
    const error = `The call was canceled after it had started. ${CHECK_FIRST}`;
    const data = view(invocation, "canceled", { error, outcomeUnknown: true });
    end(invocation, failure("webmcp_canceled", error, data));
    return data;
  }

  function forgetOldest() {
    for (const [id, invocation] of all) {
      if (all.size <= KEPT_RESULTS) return;
      if (invocation.answer) all.delete(id);
    }
  }

  async function wait(invocation: Invocation, ms: number, signal: AbortSignal) {
    await changes.until(() => invocation.answer !== undefined, ms, signal);
    if (invocation.answer) return invocation.answer;
    const error = `No answer came in ${ms} ms, and the tool may still be running. ${CHECK_FIRST}`;
    const data = view(invocation, "timed_out", { error, outcomeUnknown: true });
    const note = "Use result to wait longer, or cancel to stop it.";
    return failure("webmcp_timed_out", error, { ...data, note });
  }

  return {
    /** A call that timed out does not count: nobody may ever come back for it. */
    hasPending: () => detached.size > 0,

    start(frame: Frame, tool: TabTool, input: JsonObject) {
      const { name: toolName, frameId, origin } = tool;
      const invocationId = randomUUID();
      const startedAt = performance.now();
      const call = runTool(frame, invocationId, toolName, input);
      const about = { invocationId, toolName, frameId, origin };
      const invocation: Invocation = { about, startedAt, signalTool: call.cancel };
      all.set(invocationId, invocation);
      forgetOldest();
      call.ended.then((ending) => end(invocation, answerTo(invocation, ending)));
      return {
        detach() {
          detached.add(invocation);
          return success(view(invocation, "pending"));
        },
        /** A caller that gives up, as with Ctrl-C, cancels the call. */
        async wait(ms: number, signal: AbortSignal) {
          const answer = await wait(invocation, ms, signal);
          if (signal.aborted && !invocation.answer) cancel(invocation);
          return invocation.answer ?? answer;
        },
      };
    },

    result: (id: string, ms: number, signal: AbortSignal) => wait(find(id), ms, signal),

    cancel(id: string): Response {
      const invocation = find(id);
      if (!invocation.answer) {
        const note = "The tool was asked to stop. What it had already done is not undone.";
        return success({ ...cancel(invocation), note });
      }
      const { data } = invocation.answer;
      return failure("webmcp_invocation_not_active", "The call has already ended.", data);
    },
  };
}

function view(invocation: Invocation, status: InvocationView["status"], more?: Data): Data {
  const durationMs = Math.round(performance.now() - invocation.startedAt);
  return { untrusted: true, ...invocation.about, status, ...more, durationMs };
}

function answerTo(invocation: Invocation, ending: Ending): Response {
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
        `The page navigated, closed or lost the call before the tool answered. ${CHECK_FIRST}`,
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
