export { checkJsonSchema } from "./agent/check-input.ts";
export { createPageAgent, type PageAgentOptions } from "./agent/create-page-agent.ts";
export type * from "./agent/page-agent-port.ts";
export { readPageConfig } from "./config/read-page-config.ts";
export { refreshConfig } from "./config/refresh-config.ts";
export { announceNavigation, onNavigationAnnounced } from "./page/navigation.ts";
export { type RegisterOptions, registerTools } from "./register/register-tools.ts";
export {
  definePageTool,
  type ToolContext,
  type ToolDefinition,
} from "./register/tool-definition.ts";
export { detectRuntime, type Runtime } from "./runtime/model-context.ts";
export { type ConnectOptions, connectServerTools } from "./server-tools/connect-server-tools.ts";
