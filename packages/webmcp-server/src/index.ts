export { ToolError, type User } from "@x/webmcp-core";
export { createWebMcpServer, type WebMcpServer } from "./create-server.ts";
export type { Limits } from "./limits.ts";
export type { Awaitable, WebMcpServerOptions } from "./options.ts";
export type { PageOptions } from "./page/page-options.ts";
export type { Scripts } from "./page/script-route.ts";
export {
  defineTool,
  type Tool,
  type ToolContext,
  type ToolDefinition,
} from "./tools/define-tool.ts";
export type { Expose } from "./tools/selection.ts";
