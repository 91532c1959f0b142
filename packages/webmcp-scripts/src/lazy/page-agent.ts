export { createPageAgent } from "@x/webmcp-browser";
