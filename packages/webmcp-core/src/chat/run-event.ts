import type { JsonObject } from "../tool/descriptor.ts";
import type { CallView, MessageView, ThreadItem, ThreadStanding } from "./thread-view.ts";

/** The AG-UI 1.0 events that the chat sends. */
export type RunEvent =
  | { type: "RUN_STARTED"; threadId: string; runId: string; protocolVersion: "1.0" }
  | { type: "RUN_FINISHED"; threadId: string; runId: string; outcome: RunOutcome }
  | { type: "RUN_ERROR"; code: string; message: string }
  | { type: "TEXT_MESSAGE_START"; messageId: string; role: "assistant" }
  | { type: "TEXT_MESSAGE_CONTENT"; messageId: string; delta: string }
  | { type: "TEXT_MESSAGE_END"; messageId: string }
  | { type: "TOOL_CALL_START"; toolCallId: string; toolCallName: string; parentMessageId: string }
  | { type: "TOOL_CALL_ARGS"; toolCallId: string; delta: string }
  | { type: "TOOL_CALL_END"; toolCallId: string }
  | { type: "TOOL_CALL_RESULT"; messageId: string; toolCallId: string; content: string }
  | { type: "CUSTOM"; name: "webmcp.snapshot"; value: ThreadItem[] }
  | { type: "CUSTOM"; name: "webmcp.message"; value: MessageView }
  | { type: "CUSTOM"; name: "webmcp.call"; value: CallView }
  /** The run's input is stored: the client need not send it again. */
  | { type: "CUSTOM"; name: "webmcp.accepted"; value: true }
  | { type: "CUSTOM"; name: "webmcp.standing"; value: ThreadStanding }
  /** Why page tools were left out. */
  | { type: "CUSTOM"; name: "webmcp.diagnostics"; value: string[] };

export type RunOutcome =
  | { type: "success"; pendingToolCallIds?: string[] }
  | { type: "interrupt"; interrupts: Interrupt[] }
  | { type: "cancelled" };

export interface Interrupt {
  id: string;
  reason: "confirmation";
  message: string;
  expiresAt: string;
  responseSchema: JsonObject;
  metadata: { webmcp: CallView };
}

export function endsRun({ type }: RunEvent): boolean {
  return type === "RUN_FINISHED" || type === "RUN_ERROR";
}
