import { createServer } from "node:http";
import { createAdaptorServer } from "@hono/node-server";
import { createChatAgent, memoryStore } from "@x/chat-agent";
import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer, defineTool } from "@x/webmcp-server";
import { webMcpMiddleware as honoMiddleware } from "@x/webmcp-server/hono";
import { createMcpEndpoint } from "@x/webmcp-server/mcp";
import { attachChatSocket, webMcpMiddleware as nodeMiddleware } from "@x/webmcp-server/node";
import express from "express";
import { Hono } from "hono";
import { serveMeasured, serverOptions } from "../harness/measured-server.ts";
import { model } from "./model.ts";
import { catalogPage } from "./pages.ts";
import { times } from "./prose.ts";
import { countItems, orderSchema } from "./tools.ts";

export interface ShopOptions {
  adapter?: "Hono" | "fetch" | "node:http" | "Express";
  /** How many server tools there are: `count_0` and on. */
  tools?: number;
  sqlitePath?: string;
  redisPath?: string;
}

const { adapter = "Hono", tools = 1, sqlitePath, redisPath } = serverOptions<ShopOptions>();

async function openStore() {
  if (sqlitePath) return (await import("@x/chat-agent/sqlite")).sqliteStore(sqlitePath);
  if (!redisPath) return memoryStore();
  const { createClient } = await import("redis");
  const client = await createClient({ socket: { path: redisPath, tls: false } }).connect();
  return (await import("@x/chat-agent/redis")).redisStore(client);
}

const webMcp = createWebMcpServer({
  secret: crypto.randomUUID(),
  authenticate(request) {
    const id = request.headers.get("cookie")?.match(/session=([\w-]+)/)?.[1];
    return id ? { id } : null;
  },
  tools: times(tools, (index) =>
    defineTool({
      name: `count_${index}`,
      description: "Counts the items of an order.",
      inputSchema: orderSchema,
      annotations: { readOnlyHint: true },
      execute: countItems,
    }),
  ),
  expose: times(tools, (index) => `count_${index}`),
  scripts,
  // Runs are still counted. The default would refuse a user who chats at a benchmark's pace.
  limits: { runsPerMinute: 1_000_000 },
  chat: createChatAgent({
    store: await openStore(),
    profiles: {
      default: { model, allowPageTools: true },
      "server-tools": { model, tools: "exposed" },
    },
  }),
});
const mcp = createMcpEndpoint(webMcp, { expose: "all", authenticate: (id) => ({ id }) });

const honoApp = () =>
  new Hono()
    .use(honoMiddleware(webMcp))
    .post("/mcp", (c) => mcp.fetch(c.req.raw))
    .get("/", async (c) => {
      const page = catalogPage(Number(c.req.query("elements") ?? 0));
      return c.html(`<!doctype html>${await webMcp.pageTags(c.req.raw)}${page}<webmcp-chat>`);
    });

const server = {
  Hono: () => createAdaptorServer(honoApp()),
  fetch: () => createAdaptorServer({ fetch: (request) => webMcp.fetch(request) }),
  "node:http": () => createServer(nodeMiddleware(webMcp)),
  Express: () => createServer(express().use(nodeMiddleware(webMcp))),
}[adapter]();

attachChatSocket(server, webMcp);
serveMeasured(server);
