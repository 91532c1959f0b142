import { cutWithNote, type Outcome } from "@x/webmcp-core";
import type { Draft } from "./draft.ts";
import type { CallRecord, OpenCall, ResultEntry } from "./thread.ts";

const MAX_UNANSWERED = 16;

/** A tool stays the same one when its frame moves or its definition changes. */
export function doubtKey({ runsOn, name }: CallRecord): string {
  return `${runsOn}:${name}`;
}

export function changeCall({ head }: Draft, call: OpenCall, change: Partial<OpenCall>): OpenCall {
  const changed = { ...call, ...change };
  head.calls = head.calls.map((open) => (open.record.id === call.record.id ? changed : open));
  return changed;
}

export function appendResult(draft: Draft, entry: Omit<ResultEntry, "role">): void {
  const { call, outcome, late = false } = entry;
  draft.entries.push({ role: "result", ...entry });
  draft.audit.push({ type: "call-finished", call, outcome, late });
}

/** Gives an open call its one result. */
export function closeCall(draft: Draft, call: OpenCall, outcome: Outcome): void {
  const { head } = draft;
  head.calls = head.calls.filter((open) => open.record.id !== call.record.id);
  if (outcome.status === "unknown") {
    head.unanswered = [...head.unanswered, call].slice(-MAX_UNANSWERED);
    if (!call.readOnly) head.doubted = [...new Set([...head.doubted, doubtKey(call.record)])];
  }
  appendResult(draft, { call: call.record, outcome, nonce: admitText(draft, call, outcome) });
}

/** Ends a call that can no longer get a result of its own, and says truthfully whether it started. */
export function abandonCall(draft: Draft, call: OpenCall, why: string): void {
  closeCall(draft, call, { status: call.state === "running" ? "unknown" : "not-run", text: why });
}

export interface Report {
  callId: string;
  runsOn: CallRecord["runsOn"];
  outcome: Outcome;
}

/** Takes a tool's own outcome, if its call was started and has none yet. `true` if it was open. */
export function takeReport(draft: Draft, report: Report, maxResultChars: number): boolean {
  const { head } = draft;
  const isReported = ({ record, state }: OpenCall) =>
    record.id === report.callId && record.runsOn === report.runsOn && state === "running";
  const open = head.calls.find(isReported);
  const call = open ?? head.unanswered.find(isReported);
  if (!call || (!open && report.outcome.status === "unknown")) return false;

  const text = cutWithNote(report.outcome.text, maxResultChars).toWellFormed();
  const outcome = { ...report.outcome, text };
  if (open) {
    closeCall(draft, call, outcome);
    return true;
  }
  head.unanswered = head.unanswered.filter((other) => other !== call);
  const nonce = admitText(draft, call, outcome) ?? draft.newId();
  appendResult(draft, { call: call.record, outcome, nonce, late: true });
  return false;
}

/** The nonce for text that an untrusted tool wrote, which also taints the thread. */
function admitText(draft: Draft, call: OpenCall, { status }: Outcome): string | undefined {
  if (!call.untrusted || (status !== "ok" && status !== "failed")) return undefined;
  draft.head.tainted = true;
  return draft.newId();
}
