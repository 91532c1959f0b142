import type { Approval, Outcome } from "@x/webmcp-core";
import type { CallRecord } from "./thread/thread.ts";

export type AuditDetail =
  | { type: "run-started" }
  | { type: "run-finished"; durationMs: number; errorCode?: string }
  | { type: "call-started"; call: CallRecord }
  | { type: "call-finished"; call: CallRecord; outcome: Outcome; late: boolean }
  | { type: "approval-asked"; call: CallRecord; reason: Approval["reason"] }
  | { type: "approval-answered"; call: CallRecord; approved: boolean; forChat: boolean }
  | { type: "usage"; model: string; inputTokens: number; outputTokens: number }
  | { type: "page-tools-left-out"; diagnostics: string[] };

/** What `onEvent` receives. Calls and approvals are reported once, after they are stored. */
export type AuditEvent = AuditDetail & { userId: string; threadId: string; runId: string };
