import { READING } from "./shared.ts";

export const FIND_TEXT = {
  name: "page_find_text",
  title: "Find text",
  description:
    "Finds a word or phrase in the open page's text and tables, ignoring case and accents. " +
    "Pass a match's cursor to page_read_content to read on from there. " +
    "If truncated, there are more matches: use a narrower query.",
  inputSchema: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
  annotations: READING,
};
