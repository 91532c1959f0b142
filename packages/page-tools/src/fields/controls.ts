import { closest, matches } from "../dom/native.ts";

const ROLES = [
  "textbox",
  "searchbox",
  "spinbutton",
  "slider",
  "combobox",
  "listbox",
  "checkbox",
  "switch",
  "radio",
];

export const EDITABLE = "[contenteditable]:not([contenteditable=false])";
export const NATIVE = "input,select,textarea";
export const CONTROL = `${NATIVE},${EDITABLE},${ROLES.map((role) => `[role~=${role}]`)}`;
export const CHECKABLE = "[type=checkbox],[type=radio],[role=checkbox],[role=switch],[role=radio]";

/** Where combobox libraries show the chosen option, since their input stays empty. */
export const CHOSEN =
  "[class*=singleValue],[class*=single-value],[class*=multiValue],[class*=multi-value],[class*=selection-item],[class*=Chip-label],.ts-control>.item";

export function isDisabled(control: Element): boolean {
  return matches(control, ":disabled") || !!closest(control, "[aria-disabled=true],[inert]");
}
