import { CURSOR, READING } from "./shared.ts";

export const LIST_LINKS = {
  name: "page_list_links",
  title: "List links",
  description:
    "Lists the open page's links to this site: those in its menus, or every one with " +
    'scope "all". If truncated, pass nextCursor for more.',
  inputSchema: {
    type: "object",
    properties: {
      filter: { type: "string", description: "Keeps the links whose text contains this." },
      scope: { type: "string", enum: ["navigation", "all"] },
      cursor: CURSOR,
    },
  },
  annotations: READING,
};
