import { CURSOR, READING } from "./shared.ts";

export const LIST_FORM_FIELDS = {
  name: "page_list_form_fields",
  title: "List form fields",
  description:
    "Lists the open page's form fields with their refs, labels, values and choices. Only the " +
    "user can see or fill in a secret field. If truncated, pass nextCursor for more.",
  inputSchema: { type: "object", properties: { cursor: CURSOR } },
  annotations: READING,
};
