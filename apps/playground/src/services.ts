import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createChatAgent } from "@x/chat-agent";
import { randomId } from "@x/webmcp-core";
import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer } from "@x/webmcp-server";
import { createMcpEndpoint } from "@x/webmcp-server/mcp";
import { createSettingsStore, PROFILES, type ProfileName } from "./admin/settings.ts";
import { createSessions } from "./auth/sessions.ts";
import { GUEST } from "./auth/users.ts";
import { openChatStore } from "./data/chat-store.ts";
import { openDatabase } from "./data/database.ts";
import { partnerOrigin } from "./http/origins.ts";
import type { ModelChoice } from "./model/choose-model.ts";
import { createCustomers } from "./shop/customers.ts";
import { createUserTools, PUBLIC_TOOLS } from "./tools/server-tools.ts";

interface Options extends ModelChoice {
  dataDir: string;
  redisUrl?: string;
}

export type Services = Awaited<ReturnType<typeof createServices>>;

/** Opens the shop's data, and puts its tools and its chat on one WebMCP server. */
export async function createServices({ dataDir, redisUrl, model, label }: Options) {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = openDatabase(join(dataDir, "shop.db"));
  const sessions = createSessions(database);
  const customers = createCustomers(database);
  const settings = createSettingsStore(database);
  const tools = [...PUBLIC_TOOLS, ...createUserTools(customers)];

  const profile = (name: ProfileName) => ({
    model,
    instructions: PROFILES[name].instructions,
    tools: "exposed" as const,
    ...settings.get().profiles[name],
  });

  const webMcp = createWebMcpServer({
    // Drawn by the first process to start, and the same for every later one.
    secret: database
      .collection<string>("secret")
      .update("webmcp", (kept) => kept ?? randomId() + randomId()),
    authenticate: (request) => sessions.find(request)?.user,
    tools,
    async expose() {
      const { exposeAll, exposed } = settings.get();
      return exposeAll ? "all" : exposed;
    },
    scripts,
    page: (user, request) => ({
      isAdmin: user?.isAdmin,
      pageToolOrigins: user && settings.get().listPartner ? [partnerOrigin(request)] : [],
    }),
    chat: createChatAgent({
      store: await openChatStore(dataDir, redisUrl),
      profiles: async () => ({ default: profile("default"), support: profile("support") }),
    }),
  });

  const mcp = createMcpEndpoint(webMcp, {
    name: "northdesk",
    public: GUEST,
    expose: PUBLIC_TOOLS.map(({ name }) => name),
  });

  return { sessions, customers, settings, tools, webMcp, mcp, modelLabel: label };
}
