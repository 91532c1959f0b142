import { findAll, flatClosest, flatParent, pageRoot } from "../dom/flat-tree.ts";
import { findModal } from "../dom/modal.ts";
import { attribute, closest, get, isTag, matches, query, rootOf } from "../dom/native.ts";
import { maskCardNumbers } from "../secrets/card-numbers.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { isSecretField } from "../secrets/secret-field.ts";
import { ANTIFORGERY } from "../secrets/secret-wording.ts";
import { createSight } from "../sight/sight.ts";
import { plainDigits } from "../text/fold.ts";
import { tidy } from "../text/tidy.ts";
import { CHECKABLE, CONTROL, EDITABLE, isDisabled, LIST_BUTTON, NATIVE } from "./controls.ts";
import type { Field, FieldValue } from "./field.ts";
import { checkboxField, radioField } from "./kinds/checkable.ts";
import { comboboxField } from "./kinds/combobox/combobox.ts";
import { editableField } from "./kinds/editable.ts";
import { listboxField } from "./kinds/listbox.ts";
import { selectField } from "./kinds/select.ts";
import { textField } from "./kinds/text.ts";
import { createLabeler } from "./labels.ts";
import { isPresent } from "./presence.ts";

const UNLISTED_TYPE = /^(hidden|file|button|submit|reset|image)$/;

const written = new WeakMap<Element, FieldValue>();

/** If the agent's own text were masked where it equals a secret, it could guess its way to one. */
export function rememberWritten(field: Field, value: FieldValue): void {
  written.set(field.element, value);
}

/** The page's fields as they are now, with the means to judge and describe them. */
export function surveyFields() {
  const sight = createSight();
  const labeler = createLabeler();
  const redactor = createRedactor();
  const modal = findModal(sight);
  const inModal = new Set(modal && findAll(modal, CONTROL));
  // Nobody can reach the page behind a native modal dialog.
  const behind = modal && matches(modal, ":modal") ? [] : findAll(pageRoot(), CONTROL);
  const controls = new Set([...inModal, ...behind]);
  for (const control of controls) redactor.learn(rootOf(control));

  function mask(field: Field, text: string): string {
    const isOwn = field.isTyped && written.get(field.element) === field.read(labeler);
    return isOwn ? maskCardNumbers(text) : redactor.value(text);
  }

  return {
    labeler,
    /** Masks the secrets in a field's value. */
    mask,
    redactor,
    /** Every field, including those that the user cannot see or use. */
    fields: toFields(controls),
    isPresent: (field: Field) =>
      (field.members ?? [field.element]).some((control) => isPresent(control, sight, labeler)),
    isSecret(field: Field): boolean {
      if (!field.isTyped) return false;
      const value = tidy(plainDigits(String(field.read(labeler))));
      return mask(field, value) !== value || isSecretField(field.element, labeler);
    },
  };
}

export type Survey = ReturnType<typeof surveyFields>;

export function isFieldDisabled(field: Field): boolean {
  return (field.members ?? [field.element]).every(isDisabled);
}

function toFields(controls: Iterable<Element>): Field[] {
  const fields: Field[] = [];
  const groups = new Map<Node | null, Map<string, Element[]>>();
  for (const control of controls) {
    if (!matches(control, "input[type=radio],[role=radio]")) {
      const field = toField(control);
      if (field) fields.push(field);
      continue;
    }
    if (!isTag(control, "input") && query(control, "input:not([aria-hidden])")) continue;
    const name = isTag(control, "input") ? control.name : "";
    const owner =
      name && isTag(control, "input")
        ? (control.form ?? rootOf(control))
        : (flatClosest(control, "[role=radiogroup],fieldset") ?? flatParent(control));
    const byName = groups.get(owner) ?? new Map<string, Element[]>();
    const members = byName.get(name) ?? [];
    groups.set(owner, byName.set(name, members));
    if (members.push(control) === 1) fields.push(radioField(control, members));
  }
  return fields;
}

function toField(control: Element): Field | undefined {
  const role = attribute(control, "role");
  if (isTag(control, "select")) return selectField(control);
  if (isTag(control, "input") || isTag(control, "textarea")) {
    if (UNLISTED_TYPE.test(control.type) || ANTIFORGERY.test(control.name || control.id)) return;
    if (control.type === "checkbox") return checkboxField(control);
    const field = textField(control);
    return role === "combobox" && control.type !== "password"
      ? comboboxField(control, field)
      : field;
  }
  const parent = get(control, "parentElement");
  if (parent && closest(parent, `${EDITABLE},[role=combobox]`)) return undefined;
  if (matches(control, EDITABLE)) return editableField(control as HTMLElement);
  // A role on a wrapper only describes the native control inside it.
  if (query(control, `:is(${NATIVE}):not([type=hidden],[aria-hidden=true])`)) return undefined;
  if (role === "combobox" || matches(control, LIST_BUTTON)) return comboboxField(control);
  if (role === "listbox") return listboxField(control);
  return matches(control, CHECKABLE)
    ? checkboxField(control)
    : editableField(control as HTMLElement);
}
