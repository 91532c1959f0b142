import type { ChatService, User } from "@x/webmcp-core";
import type { Request as ExpressRequest } from "express";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { createWebMcpServer, defineTool, type ToolContext, type WebMcpServer } from "./index.ts";
import { createMcpEndpoint } from "./mcp.ts";

interface Shopper extends User {
  plan: string;
}

declare function shopperOf(request: Request | ExpressRequest): Promise<Shopper | null>;
declare function createChat<TUser extends User = User>(profile?: {
  canUse(user: TUser): boolean;
}): ChatService<TUser>;

const secret = process.env.WEBMCP_SECRET;
const about = { name: "a", description: "a" };
const forAnyone = defineTool({
  ...about,
  inputSchema: z.object({ count: z.number().default(1) }),
  execute(input, { user }) {
    expectTypeOf(input).toEqualTypeOf<{ count: number }>();
    expectTypeOf(user.id).toBeString();
  },
});
const forShoppers = defineTool({ ...about, execute: (_, c: ToolContext<Shopper>) => c.user.plan });
const tools = [forAnyone, forShoppers];
const chatForAnyone = createChat();
const chatForShoppers = createChat<Shopper>();

// The user's type comes from `authenticate`, whether tools and chat ask for as much or for less.
const webMcp = createWebMcpServer({
  secret,
  authenticate: (request) => shopperOf(request),
  tools,
  chat: chatForAnyone,
  canUse: (user) => user.plan !== "",
});
expectTypeOf(webMcp).toEqualTypeOf<WebMcpServer<Shopper>>();

createWebMcpServer({
  secret,
  authenticate: (request) => shopperOf(request),
  tools: [forAnyone],
  chat: chatForShoppers,
  canCall: (user) => user.plan !== "",
});

createWebMcpServer({
  secret,
  authenticate: (_request, req: ExpressRequest) => shopperOf(req),
  tools: [forAnyone, defineTool({ ...about, execute: (_, { user }) => user.id })],
  chat: createChat({ canUse: (user: Shopper) => user.plan !== "" }),
  canUse: (user) => user.plan !== "",
});

// @ts-expect-error A tool may not ask for more than `authenticate` gives.
createWebMcpServer({ secret, authenticate: (): User => ({ id: "a" }), tools });

createMcpEndpoint(webMcp, { public: { id: "guest", plan: "none" } });
// @ts-expect-error The anonymous user has no plan.
createMcpEndpoint(webMcp, { public: true });
