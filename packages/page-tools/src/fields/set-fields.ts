import { createQueue, errorMessage } from "@x/webmcp-core";
import type { Settings } from "../options.ts";
import { type Assignment, assign } from "./assign.ts";
import { surveyFields } from "./page-fields.ts";
import { createReactionWatch } from "./reactions.ts";
import { type Changed, readBack, type SetResult } from "./read-back.ts";
import { createSubmitGuard } from "./submit-guard.ts";

const inTurn = createQueue();

/** Sets fields in order, then reads them all back, since a later one can reset an earlier one. */
export function setFields(
  assignments: Assignment[],
  settings: Settings,
  signal?: AbortSignal,
): Promise<SetResult[]> {
  // One call at a time: a read-back must see only its own change, and guards must not overlap.
  return inTurn(async () => {
    const guard = createSubmitGuard();
    const reactions = createReactionWatch(settings);
    const attempts: (Changed | string)[] = [];
    try {
      for (const assignment of assignments) {
        if (signal?.aborted) break;
        const isLast = attempts.length === assignments.length - 1;
        attempts.push(
          await assign(assignment, { settings, guard, reactions, isLast }).catch(errorMessage),
        );
      }
      // Also after a stop, since the page may still submit what has been changed.
      await reactions.elapse();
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
}
