import type { Draft } from "./draft.ts";
import { abandonCall, changeCall } from "./ledger.ts";

/** A tab reports its own timeouts. The server waits this much longer, for one that cannot. */
export const GRACE_MS = 5_000;

const TIMED_OUT = {
  queued: "It waited too long to start.",
  asking: "The user did not answer the approval in time.",
  running: "The page did not answer in time.",
};

/** Nothing watches the clock for a thread: whoever touches it next settles what has run out. */
export function settleDeadlines(draft: Draft, runner: string): void {
  const { head, now } = draft;
  if (head.lease && head.lease.runner !== runner && head.lease.until <= now) breakLease(draft);
  for (const call of head.calls) {
    if (call.deadline && call.deadline <= now) abandonCall(draft, call, TIMED_OUT[call.state]);
  }
}

function breakLease(draft: Draft): void {
  const { head } = draft;
  if (head.lease?.stop) stopTurn(draft);
  head.lease = undefined;
  for (const call of head.calls) {
    if (call.record.runsOn !== "server" || call.state !== "running") continue;
    if (call.readOnly) changeCall(draft, call, { state: "queued" });
    else abandonCall(draft, call, "The server stopped while the tool was running.");
  }
}

export function stopTurn(draft: Draft): void {
  const { head } = draft;
  for (const call of head.calls) abandonCall(draft, call, "The user stopped the turn.");
  head.owesAnswer = false;
  head.error = undefined;
}
