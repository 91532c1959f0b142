"use client";

export { type UseToolOptions, useTool } from "./react/use-tool.ts";
export {
  useOptionalWebMcp,
  useWebMcp,
  WebMcpProvider,
  type WebMcpProviderProps,
  type WebMcpSession,
} from "./react/webmcp-provider.tsx";
