import { errorMessage } from "@x/webmcp-core";
import type { Settings } from "../options.ts";
import { type Assignment, assign } from "./assign.ts";
import { surveyFields } from "./page-fields.ts";
import { createTimerWatch } from "./page-timers.ts";
import { type Changed, readBack, type SetResult } from "./read-back.ts";
import { createSubmitGuard } from "./submit-guard.ts";

let queue: Promise<unknown> = Promise.resolve();

/** Sets fields in order, then reads them all back, since a later one can reset an earlier one. */
export function setFields(
  assignments: Assignment[],
  settings: Settings,
  signal?: AbortSignal,
): Promise<SetResult[]> {
  // One call at a time: a read-back must see only its own change, and guards must not overlap.
  const results = queue.then(async () => {
    const guard = createSubmitGuard();
    const timers = createTimerWatch(settings.maxDebounceMs);
    const attempts: (Changed | string)[] = [];
    try {
      for (const assignment of assignments) {
        if (signal?.aborted) break;
        const isLast = attempts.length === assignments.length - 1;
        attempts.push(
          await assign(assignment, { settings, guard, timers, isLast }).catch(errorMessage),
        );
      }
      // Also after a stop, since the page may still submit what has been changed.
      await timers.elapse();
      if (attempts.length < assignments.length) signal?.throwIfAborted();
      const survey = surveyFields();
      return attempts.map((outcome) =>
        typeof outcome === "string"
          ? { ok: false as const, error: survey.redactor.value(outcome) }
          : readBack(outcome, survey, settings),
      );
    } finally {
      guard.lift();
    }
  });
  queue = results.catch(() => {});
  return results;
}
