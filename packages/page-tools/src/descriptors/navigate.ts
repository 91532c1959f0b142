export const NAVIGATE = {
  name: "page_navigate",
  title: "Open a page",
  description:
    "Opens another page of this site in the user's tab. Take the address from " +
    "page_list_links; do not guess. Unsaved form entries are lost.",
  inputSchema: {
    type: "object",
    properties: { url: { type: "string", description: 'A full address, or a path from "/".' } },
    required: ["url"],
  },
  annotations: { readOnlyHint: false },
};
