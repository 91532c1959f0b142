import { errorMessage, ToolError } from "@x/webmcp-core";
import { matches } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";
import type { Settings } from "../options.ts";
import type { Field } from "./field.ts";
import { findField } from "./find-field.ts";
import { markChanged } from "./mark-changed.ts";
import { rememberWritten, type Survey, surveyFields } from "./page-fields.ts";
import { AT_ONCE_MS, type ReactionWatch } from "./reactions.ts";
import { type Changed, holds, isRewritten, isSame, settle } from "./read-back.ts";
import type { SubmitGuard } from "./submit-guard.ts";
import { lendFocus, signalFocus } from "./user-events.ts";
import { checkGiven } from "./values/given.ts";

const NOT_UNDONE = "The old value could not be put back. List the fields again, and tell the user.";

export interface Assignment {
  field?: unknown;
  value?: unknown;
}

/** What the assignments of one call share, and this one's place among them. */
interface Filling {
  settings: Settings;
  guard: SubmitGuard;
  reactions: ReactionWatch;
  isLast: boolean;
}

/** Gives one field its value. If the page does not take it, puts the old one back and throws. */
export async function assign(assignment: Assignment, filling: Filling): Promise<Changed> {
  const { settings, guard, reactions } = filling;
  const survey = surveyFields();
  const { labeler } = survey;
  const field = findSettable(assignment?.field, survey);
  const value = checkGiven(assignment.value, settings.maxInputChars);
  const label = labeler.ofField(field);
  const before = field.read(labeler);
  const returnFocus = lendFocus(field);
  guard.cover(field.element);

  const act = <T>(action: () => T | Promise<T>) =>
    reactions.during(field.element, async () => {
      const result = await action();
      // Frameworks render between the events of a real user, and their blur handlers rely on that.
      await wait(0);
      signalFocus(field.element, "out");
      returnFocus();
      return result;
    });

  async function isLeftChanged(): Promise<boolean> {
    const undone = await settle({ field, label, wanted: before }, settings);
    if (!undone || isSame(undone.read(labeler), before)) return false;
    markChanged(undone, labeler);
    return true;
  }

  try {
    const change = await act(() => field.write(value, labeler, settings)).catch(async (error) => {
      if (isSame(field.read(labeler), before) || !(await isLeftChanged())) throw error;
      throw new ToolError(`${errorMessage(error)} ${NOT_UNDONE}`);
    });
    const changed: Changed = { ...change, field, label };
    const settled = await awaitReaction(changed, survey, filling);
    if (!settled) return changed;

    const held = settled.read(labeler);
    changed.settled = held;
    if (holds(held, changed)) rememberWritten(settled, held);
    const isUnchanged = isSame(held, before);
    // Text that the page has rewritten stays, and the answer says so. Anything else was refused.
    if (holds(held, changed) || (!isUnchanged && isRewritten(held, changed))) {
      if (!isUnchanged) markChanged(settled, labeler);
      return changed;
    }
    let advice = change.note || "Try another, or ask the user.";
    if (!isUnchanged) {
      await act(() => change.undo?.());
      if (await isLeftChanged()) advice = NOT_UNDONE;
    }
    throw new ToolError(`The page did not accept that value. ${advice}`);
  } finally {
    // A list hands the focus to its box once it has faded out.
    returnFocus();
  }
}

function findSettable(name: unknown, survey: Survey): Field {
  const field = findField(name, survey);
  if (survey.isSecret(field)) {
    throw new ToolError("That field is for a secret. Ask the user to fill it in.");
  }
  if (
    field.isReadOnly ||
    (field.type !== "combobox" && matches(field.element, "[aria-readonly=true]"))
  ) {
    throw new ToolError("That field is read-only, so it was not changed.");
  }
  return field;
}

/** The field once the page has reacted. Waits that can be shared are left to the last field. */
async function awaitReaction(
  changed: Changed,
  { labeler }: Survey,
  { settings, reactions, isLast }: Filling,
): Promise<Field | undefined> {
  const { field } = changed;
  // A choice often loads the next field's options. Plain text that set nothing off seldom does.
  if (!isLast && !reactions.isPending() && field.isTyped && field.type !== "combobox") {
    reactions.expect(settings.settleMs);
    await wait(Math.min(AT_ONCE_MS, settings.settleMs));
    if (field.element.isConnected && holds(field.read(labeler), changed)) return field;
  }
  const settled = await settle(changed, settings);
  if (!isLast || !reactions.isPending()) return settled;
  await reactions.elapse();
  return settle(changed, settings);
}
