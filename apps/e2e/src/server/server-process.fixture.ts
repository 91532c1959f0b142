// A whole server in a process of its own, which prints its origin.
import { createChatAgent, memoryStore } from "@x/chat-agent";
import { scriptedModel } from "@x/chat-agent/testing";
import { createWebMcpServer } from "@x/webmcp-server";
import { attachChatSocket, webMcpMiddleware } from "@x/webmcp-server/node";
import { serve } from "../support/serve.ts";

const webMcp = createWebMcpServer({
  secret: "a secret of thirty-two characters",
  authenticate: () => ({ id: "shopper" }),
  tools: [{ name: "ping", description: "Answers pong.", execute: () => "pong" }],
  expose: "all",
  chat: createChatAgent({
    store: memoryStore(),
    profiles: { default: { model: scriptedModel(() => "Still here."), allowPageTools: true } },
  }),
});

const middleware = webMcpMiddleware(webMcp);
const { server, origin } = await serve((req, res) => middleware(req, res, () => res.end()));
attachChatSocket(server, webMcp);
process.once("disconnect", () => process.exit());
console.log(origin);
