import { cutText } from "@x/webmcp-core";
import { nameText } from "../dom/name-text.ts";
import { attribute, closest, matches, referenced } from "../dom/native.ts";
import type { Settings } from "../options.ts";
import { createBudget } from "../paging/budget.ts";
import { createSight } from "../sight/sight.ts";
import { tidy } from "../text/tidy.ts";
import { NATIVE } from "./controls.ts";
import type { Choice, Field, FieldValue } from "./field.ts";
import type { Survey } from "./page-fields.ts";
import { refOf } from "./refs.ts";

export interface FieldDescription {
  ref: string;
  name: string;
  id: string;
  label: string;
  type: string;
  value?: FieldValue;
  /** The value is longer than shown, so setting an edited copy would lose its end. */
  valueCut?: true;
  required: boolean;
  readOnly?: true;
  choices?: Choice[];
  /** How many choices did not fit. */
  moreChoices?: number;
  error?: string;
  secret?: true;
}

export function describeField(field: Field, survey: Survey, settings: Settings): FieldDescription {
  const { element } = field;
  const { labeler, redactor } = survey;
  const isSecret = survey.isSecret(field);
  const safe = (text: string) => cutText(redactor.text(text, isSecret), settings.maxLabelChars);
  const description: FieldDescription = {
    ref: refOf(element),
    name: cutText(attribute(element, "name") ?? "", settings.maxLabelChars),
    id: cutText(attribute(element, "id") ?? "", settings.maxLabelChars),
    label: safe(labeler.ofField(field)),
    type: field.type,
    required: (field.members ?? [element]).some(
      (control) => matches(control, ":required") || closest(control, "[aria-required=true]"),
    ),
  };
  if (field.isReadOnly) description.readOnly = true;
  if (isSecret) return { ...description, secret: true };

  const value = field.read(labeler);
  const fits = createBudget(settings.maxChoices, settings.maxAnswerChars / 4);
  const safeValue = (text: string) => cutText(survey.mask(field, text), settings.maxValueChars);
  if (typeof value === "string" && value.length > settings.maxValueChars)
    description.valueCut = true;
  description.value =
    typeof value === "boolean"
      ? value
      : Array.isArray(value)
        ? value.map(safeValue).filter(fits)
        : safeValue(value);

  const choices = field.choices?.(labeler) ?? [];
  if (choices.length > 0) {
    description.choices = choices
      .slice(0, settings.maxChoices)
      .map((choice) => ({ value: safeValue(choice.value), text: safe(choice.text) }))
      .filter(createBudget(settings.maxChoices, settings.maxAnswerChars / 2));
    const more = choices.length - description.choices.length;
    if (more > 0) description.moreChoices = more;
  }
  const error = errorOf(element);
  if (error) description.error = safe(error);
  return description;
}

/** The page's own message for an invalid field, else the browser's. */
function errorOf(control: Element): string {
  if (matches(control, "[aria-invalid]:not([aria-invalid=false],[aria-invalid=''])")) {
    const { isShown } = createSight();
    const shown = (name: string) =>
      referenced(control, name).filter(isShown).map(nameText).join(" ");
    const message = tidy(shown("aria-errormessage") || shown("aria-describedby"));
    return message || nativeError(control) || "The page marks this value as invalid.";
  }
  return nativeError(control);
}

function nativeError(control: Element): string {
  if (!matches(control, `:is(${NATIVE}):invalid`)) return "";
  const { validity, validationMessage } = control as HTMLInputElement;
  // An empty required field is no error until the user has had a go at it.
  return validity.valueMissing && !matches(control, ":user-invalid,[data-webmcp-changed]")
    ? ""
    : validationMessage;
}
