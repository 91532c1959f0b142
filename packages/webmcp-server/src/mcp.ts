export {
  createMcpEndpoint,
  type McpEndpoint,
  type McpEndpointOptions,
} from "./mcp/create-mcp-endpoint.ts";
