import assert from "node:assert/strict";
import type { InvokeResult } from "@x/webmcp-core";
import type { ServerProcess } from "../harness/server-process.ts";
import { countItems, type Order } from "./tools.ts";

export const MCP_HEADERS = {
  authorization: "Bearer shopper",
  accept: "application/json, text/event-stream",
};

const VERSION = "2026-07-28";
const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": VERSION,
  "io.modelcontextprotocol/clientInfo": { name: "bench", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};

let lastId = 0;

/** One request to `/mcp`: of the stateless protocol, or of the older one within a session. */
export async function mcpRequest<Answer>(
  server: ServerProcess,
  method: string,
  params: { name?: string; arguments?: unknown } = {},
  sessionId?: string,
): Promise<Answer> {
  const headers: Record<string, string> = sessionId
    ? { "mcp-session-id": sessionId }
    : { "mcp-protocol-version": VERSION, "mcp-method": method };
  if (params.name && !sessionId) headers["mcp-name"] = params.name;
  const message = {
    jsonrpc: "2.0",
    id: ++lastId,
    method,
    params: sessionId ? params : { ...params, _meta: ENVELOPE },
  };
  return JSON.parse(await server.request("/mcp", { ...MCP_HEADERS, ...headers }, message)).result;
}

export async function callOverMcp(
  server: ServerProcess,
  name: string,
  input: Order,
  sessionId?: string,
): Promise<void> {
  const params = { name, arguments: input };
  const { content } = await mcpRequest<InvokeResult>(server, "tools/call", params, sessionId);
  assert.equal(content[0].text, countItems(input));
}
