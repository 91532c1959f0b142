import { attribute } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";
import type { Settings } from "../options.ts";
import { essence } from "../text/fold.ts";
import { describeField } from "./describe-field.ts";
import type { Change, Field, FieldValue } from "./field.ts";
import { createLabeler } from "./labels.ts";
import { type Survey, surveyFields } from "./page-fields.ts";

const MAX_SETTLE_ROUNDS = 6;
const PATIENT_ROUNDS = 3;

export interface Changed extends Change {
  field: Field;
  label: string;
  /** What it held once the page had reacted. */
  settled?: FieldValue;
}

export type SetResult =
  | { ok: true; value?: FieldValue; error?: string; note?: string }
  | { ok: false; value?: FieldValue; error: string };

export function isSame(a: FieldValue | undefined, b: FieldValue | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether a field holds what was wanted, allowing for an input mask's case and punctuation. */
export function holds(held: FieldValue, { wanted, field }: Changed): boolean {
  if (isSame(held, wanted)) return true;
  if (field.type === "combobox" && Array.isArray(wanted)) {
    return isSame(String(held).split(", ").sort(), wanted.join(", ").split(", ").sort());
  }
  if (typeof wanted !== "string" || typeof held !== "string") return false;
  if (field.type === "combobox" && wanted && held.split(", ").includes(wanted)) return true;
  if (isNumber(held) && isNumber(wanted)) return Number(held) === Number(wanted);
  if (wanted && !essence(wanted)) return false;
  return (!!field.isTyped || field.type === "combobox") && essence(held) === essence(wanted);
}

/** Whether the page made `held` out of the wanted text, unlike the "+1 (" of an emptied mask. */
export function isRewritten(held: FieldValue, { wanted, field }: Changed): boolean {
  const [from, to] = [String(wanted), String(held)];
  if (!field.isTyped || Array.isArray(wanted) || /^\W*NaN\W*$/.test(to)) return false;
  const given = new Set(essence(from));
  return (isNumber(from) && isNumber(to)) || [...essence(to)].some((part) => given.has(part));
}

const isNumber = (text: string) => /^-?\d{1,15}(\.\d+)?$/.test(text);

/** The field, or its successor after a render that replaced its element. */
function locate({ field, label }: Changed, survey?: Survey): Field | undefined {
  if ((field.members ?? [field.element]).every((control) => control.isConnected)) return field;
  const { fields, labeler, isPresent } = survey ?? surveyFields();
  const [successor, another] = fields.filter(
    (other) =>
      other.type === field.type &&
      attribute(other.element, "name") === attribute(field.element, "name") &&
      labeler.ofField(other) === label &&
      isPresent(other),
  );
  return another ? undefined : successor;
}

/** Waits until the page has stopped changing the field. */
export async function settle(changed: Changed, settings: Settings): Promise<Field | undefined> {
  const labeler = createLabeler();
  let field = locate(changed);
  for (let round = 0; round < MAX_SETTLE_ROUNDS; round++) {
    const earlier = field?.read(labeler);
    await wait(settings.settleMs);
    field = locate(changed);
    const held = field?.read(labeler);
    // A page that asks its server first shows the value late, so a refusal gets longer to turn.
    const isTaken = held !== undefined && holds(held, changed);
    if (isSame(held, earlier) && (isTaken || round >= PATIENT_ROUNDS)) break;
  }
  return field;
}

export function readBack(changed: Changed, survey: Survey, settings: Settings): SetResult {
  const field = locate(changed, survey);
  if (!field) {
    const error = "The field was changed, and then left the page. List the fields again to check.";
    return { ok: false, error };
  }
  const { value, error } = describeField(field, survey, settings);
  const held = field.read(survey.labeler);
  if (changed.settled !== undefined && !isSame(held, changed.settled) && !holds(held, changed)) {
    return { ok: false, value, error: "The page changed this field again. Set it once more." };
  }
  const note = holds(held, changed) ? changed.note : "The page rewrote the value. Check it.";
  return {
    ok: true,
    value,
    ...(error && { error }),
    ...(note && { note: survey.redactor.value(note) }),
  };
}
