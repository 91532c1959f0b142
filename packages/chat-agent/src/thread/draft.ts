import type { AuditDetail } from "../audit-event.ts";
import type { LogEntry, ThreadHead } from "./thread.ts";

/**
 * A thread's next state. A transition assigns to the fields of `head`, a private copy, and never
 * changes anything nested in it. It does no I/O, so it can run again when a commit loses a race.
 */
export interface Draft extends Surroundings {
  head: ThreadHead;
  entries: LogEntry[];
  audit: AuditDetail[];
}

interface Surroundings {
  now: number;
  newId(): string;
}

export type Transition<Result = void> = (draft: Draft) => Result;

export function applyTransition<Result>(
  head: ThreadHead,
  transition: Transition<Result>,
  { now, newId }: Surroundings,
) {
  const draft: Draft = { head: { ...head }, entries: [], audit: [], now, newId };
  const result = transition(draft);
  const fields = Object.keys(draft.head) as (keyof ThreadHead)[];
  const changed = draft.entries.length > 0 || fields.some((key) => draft.head[key] !== head[key]);
  return { draft, result, changed };
}
