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
/** One outside the tab order only opens the list of a combobox beside it. */
export const LIST_BUTTON = "button[aria-haspopup=listbox]:not([tabindex='-1'])";
export const CONTROL = `${NATIVE},${EDITABLE},${LIST_BUTTON},${ROLES.map((role) => `[role~=${role}]`)}`;
export const CHECKABLE = "[type=checkbox],[type=radio],[role=checkbox],[role=switch],[role=radio]";

/** Where combobox libraries show the chosen option, since their input stays empty. */
export const CHOSEN = [
  "[class*=singleValue],[class*=single-value],[class*=multiValue],[class*=multi-value]", // react-select
  "[class*=selection-item],[class*=content-has-value]", // Ant Design
  "[class*=Chip-root],[class*=Pill-root]", // MUI, Mantine
  "[class^=v-][class*=__selection]", // Vuetify
  ".el-select__selected-item:not(.is-transparent)", // Element Plus
  ".p-multiselect-label:not(.p-placeholder)", // PrimeVue
  ".ts-control>.item", // Tom Select
].join();

export function isDisabled(control: Element): boolean {
  return matches(control, ":disabled") || !!closest(control, "[aria-disabled=true],[inert]");
}
