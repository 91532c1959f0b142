import { READING } from "./shared.ts";

export const GET_INFO = {
  name: "page_get_info",
  title: "Get page info",
  description: "Tells which page is open: its title, address, description and main headings.",
  inputSchema: { type: "object", properties: {} },
  annotations: READING,
};
