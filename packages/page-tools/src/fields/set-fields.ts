import { errorMessage, ToolError } from "@x/webmcp-core";
import { matches } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";
import type { Settings } from "../options.ts";
import { findField } from "./find-field.ts";
import { markChanged } from "./mark-changed.ts";
import { rememberWritten, surveyFields } from "./page-fields.ts";
import {
  type Changed,
  holds,
  isRewritten,
  isSame,
  readBack,
  type SetResult,
  settle,
} from "./read-back.ts";
import { createSubmitGuard, type SubmitGuard } from "./submit-guard.ts";
import { signalFocus } from "./user-events.ts";
import { checkGiven } from "./values/given.ts";

export interface Assignment {
  field?: unknown;
  value?: unknown;
}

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
    const attempts: (Changed | string)[] = [];
    try {
      for (const assignment of assignments) {
        signal?.throwIfAborted();
        attempts.push(await attempt(assignment, settings, guard).catch(errorMessage));
      }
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

async function attempt(assignment: Assignment, settings: Settings, guard: SubmitGuard) {
  const survey = surveyFields();
  const { labeler } = survey;
  const field = findField(assignment?.field, survey);
  if (survey.isSecret(field)) {
    throw new ToolError("That field is for a secret. Ask the user to fill it in.");
  }
  if (
    field.isReadOnly ||
    (field.type !== "combobox" && matches(field.element, "[aria-readonly=true]"))
  ) {
    throw new ToolError("That field is read-only, so it was not changed.");
  }
  const value = checkGiven(assignment.value, settings.maxInputChars);
  const label = labeler.ofField(field);
  const before = field.read(labeler);
  guard.cover(field.element);

  const change = await field.write(value, labeler, settings);
  // Frameworks render between the events of a real user, and their blur handlers rely on that.
  await wait(0);
  signalFocus(field.element, "out");
  const changed: Changed = { ...change, field, label };
  const settled = await settle(changed, settings);
  if (settled) {
    const held = settled.read(labeler);
    changed.settled = held;
    if (holds(held, changed)) rememberWritten(settled, held);
    const isUnchanged = isSame(held, before);
    // Text that the page has rewritten stays, and the answer says so. Anything else was refused.
    if (!holds(held, changed) && (isUnchanged || !isRewritten(held, changed))) {
      if (!isUnchanged) {
        await change.undo?.();
        await settle({ ...changed, wanted: before }, settings);
      }
      throw new ToolError(
        `The page did not accept that value. ${change.note || "Try another, or ask the user."}`,
      );
    }
    if (!isUnchanged) markChanged(settled, labeler);
  }
  return changed;
}
