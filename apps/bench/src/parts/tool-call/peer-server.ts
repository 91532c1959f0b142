import { createAdaptorServer } from "@hono/node-server";
import {
  createMcpHandler,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { serveMeasured, serverOptions } from "../../harness/measured-server.ts";
import { countItems, orderSchema } from "../../shop/tools.ts";

export interface PeerOptions {
  setUp: keyof typeof SET_UPS;
  tools: number;
}

function mcpServer(names: string[]): McpServer {
  const server = new McpServer({ name: "shop", version: "1" });
  for (const name of names) {
    const definition = { description: "Counts the items of an order.", inputSchema: orderSchema };
    server.registerTool(name, definition, (input) => ({
      content: [{ type: "text", text: countItems(input) }],
    }));
  }
  return server;
}

type Answer = (request: Request, options: { parsedBody: unknown }) => Promise<Response>;

/** Hono reads a body faster than the SDK does, so the SDK gets it parsed. */
function behindSignIn(answer: Answer) {
  return new Hono().post("/mcp", async (c) =>
    c.req.header("authorization") === "Bearer shopper"
      ? answer(c.req.raw, { parsedBody: await c.req.json() })
      : c.body(null, 401),
  );
}

const SET_UPS = {
  /** The floor: no sign-in, no token and no validation. */
  bare: () => new Hono().post("/", async (c) => c.json({ text: countItems(await c.req.json()) })),

  /** The SDK builds a server for each request, so this registers only the tool that is called. */
  stateless() {
    const handler = createMcpHandler(({ requestInfo }) =>
      mcpServer([requestInfo?.headers.get("mcp-name") ?? ""]),
    );
    return behindSignIn((request, options) => handler.fetch(request, options));
  },

  /** One server for the whole session, answering plain JSON. */
  async session() {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => "session",
      enableJsonResponse: true,
    });
    await mcpServer(Array.from({ length: tools }, (_, n) => `count_${n}`)).connect(transport);
    return behindSignIn((request, options) => transport.handleRequest(request, options));
  },
};

const { setUp, tools } = serverOptions<PeerOptions>();
serveMeasured(createAdaptorServer(await SET_UPS[setUp]()));
