import { ASSIGNMENT, SETTING } from "./shared.ts";

export const SET_FORM_FIELD = {
  name: "page_set_form_field",
  title: "Set a form field",
  description:
    "Sets one form field on the open page, and answers what it then holds and any validation " +
    "error. It never submits: ask the user to review the form and submit it.",
  inputSchema: ASSIGNMENT,
  annotations: SETTING,
};
