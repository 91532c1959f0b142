import {
  createMcpHandler,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import type { User } from "@x/webmcp-core";
import { forbidden } from "../access/gate.ts";
import type { WebMcpServer } from "../create-server.ts";
import { asRefusal, refusalReply, toResponse } from "../http/reply.ts";
import { visitOf } from "../http/visit.ts";
import { INTERNALS } from "../internals.ts";
import { type Expose, readExpose } from "../tools/selection.ts";
import { toResult } from "../tools/to-result.ts";
import { createMcpAccess, type McpAccessOptions } from "./mcp-access.ts";
import { toMcpTool } from "./to-mcp-tool.ts";

export type McpEndpointOptions<TUser extends User = User> = McpAccessOptions<TUser> & {
  /** Which tools MCP clients get, apart from what pages get. Default: none. */
  expose?: Expose<TUser>;
  /** How the server introduces itself. Default: `webmcp`, `1.0.0`. */
  name?: string;
  version?: string;
  /** Tells a client's model how to use these tools. */
  instructions?: string;
};

export interface McpEndpoint {
  /** Answers streamable HTTP, at whatever path it is mounted. */
  fetch(request: Request): Promise<Response>;
}

/**
 * Serves a server's tools to MCP clients, which never open the page. The server's `canUse`,
 * `canCall` and limits apply. Its `authenticate`, and so the session cookie, does not.
 *
 * @example
 * const mcp = createMcpEndpoint(webMcp, {
 *   expose: ["orders.find"],
 *   authenticate: (token) => apiKeys.userOf(token),
 * });
 * app.all("/mcp", (c) => mcp.fetch(c.req.raw));
 */
export function createMcpEndpoint<TUser extends User, TContext>(
  webMcp: WebMcpServer<TUser, TContext>,
  options: McpEndpointOptions<NoInfer<TUser>>,
): McpEndpoint {
  const { catalog, callTool, canUse, limits, report } = webMcp[INTERNALS];
  const { name = "webmcp", version = "1.0.0", instructions } = options;
  const userOf = createMcpAccess<TUser>(options);
  const selection = readExpose<TUser>(options.expose);

  // The SDK wants a server for each request. Two handlers keep that flat in the number of tools,
  // and leave validation to the one guarded call.
  function serverFor(user: TUser) {
    const { server } = new McpServer({ name, version }, { instructions });
    server.registerCapabilities({ tools: {} });
    server.setRequestHandler("tools/list", async () => {
      const tools = await catalog.list(user, selection).catch((error) => {
        throw new ProtocolError(ProtocolErrorCode.InternalError, asRefusal(error, report).message);
      });
      return { tools: tools.map((tool) => toMcpTool(tool.descriptor)) };
    });
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
      const outcome = await callTool({
        user,
        selection,
        name: params.name,
        input: params.arguments ?? {},
        callId: crypto.randomUUID(),
        disconnected: () => mcpReq.signal,
      });
      if (outcome.status !== "refused") return { ...toResult(outcome) };
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, outcome.text);
    });
    return server;
  }

  const handler = createMcpHandler(({ authInfo }) => serverFor(authInfo?.extra?.user as TUser));

  return {
    async fetch(request) {
      try {
        const user = await userOf(request);
        if (!(await canUse(user))) throw forbidden();
        const authInfo = { token: "", clientId: user.id, scopes: [], extra: { user } };
        if (request.method !== "POST") return await handler.fetch(request, { authInfo });
        // Given the body, the SDK need not clone the request to look into it.
        const text = await visitOf(request, undefined).text(limits.invokeBodyBytes);
        return await handler.fetch(request, { authInfo, parsedBody: parseMessage(text) });
      } catch (error) {
        return toResponse(refusalReply(asRefusal(error, report)));
      }
    },
  };
}

/** The SDK answers `null` with a JSON-RPC error, as it does anything else that is no message. */
function parseMessage(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
