import { STATUS_STRINGS } from "../dom/status-strings.ts";

export const INSPECTOR_STRINGS = {
  ...STATUS_STRINGS,
  heading: "WebMCP tools",
  native: "Native",
  polyfill: "Polyfill",
  missing: "No WebMCP",
  filter: "Filter tools",
  empty: "This page has no tools yet.",
  noMatch: "No tool matches.",

  readOnly: "Read-only",
  writes: "Writes",
  unannotated: "No annotations",
  consequential: "Consequential",
  untrusted: "Untrusted content",
  debugging: "Debugging",
  declarative: "Form",
  hintsDropped: "Hints dropped",
  origin: "Origin",
  frame: "Frame",
  schema: "Schema",

  required: "required",
  json: "Input as JSON",
  editJson: "Edit as JSON",
  editForm: "Back to the form",
  notNumber: "{field} needs a number such as 12 or 1500.5.",
  notJson: "{field} is not valid JSON.",
  run: "Run",
  confirm: "Confirm and run",
  confirmHint: "This runs for real, and may be hard to undo.",
  cancel: "Cancel",
};

/** Every word that the inspector shows. */
export type InspectorStrings = typeof INSPECTOR_STRINGS;
