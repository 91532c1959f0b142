import { CURSOR, READING } from "./shared.ts";

export const READ_CONTENT = {
  name: "page_read_content",
  title: "Read the page",
  description:
    "Reads the open page's text and tables, without menus and forms. [table N] in the text " +
    "marks where the Nth of tables stands. If truncated, pass nextCursor to read on.",
  inputSchema: { type: "object", properties: { cursor: CURSOR } },
  annotations: READING,
};
