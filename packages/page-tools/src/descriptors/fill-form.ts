import { ASSIGNMENT, SETTING } from "./shared.ts";

export const FILL_FORM = {
  name: "page_fill_form",
  title: "Fill in a form",
  description:
    "Sets several form fields on the open page, in order, and answers one result for each. " +
    "It never submits: ask the user to review the form and submit it.",
  inputSchema: {
    type: "object",
    properties: { fields: { type: "array", items: ASSIGNMENT } },
    required: ["fields"],
  },
  annotations: SETTING,
};
