// One server process. A message such as "add pay" makes the model call those tools, one a step,
// and then report their results and the tools that it is offered.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createChatAgent } from "@x/chat-agent";
import { redisStore } from "@x/chat-agent/redis";
import { sqliteStore } from "@x/chat-agent/sqlite";
import { scriptedModel } from "@x/chat-agent/testing";
import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer, defineTool } from "@x/webmcp-server";
import { attachChatSocket, webMcpMiddleware } from "@x/webmcp-server/node";
import { createClient } from "redis";
import { serve } from "../support/serve.ts";

const { folder, redisUrl, limits, profile } = JSON.parse(process.argv[2]);
const note = (line) => appendFileSync(`${folder}/notes`, `${line}\n`);

async function untilReleased() {
  while (!existsSync(`${folder}/released`)) await sleep(20);
}

/** 24 MB, which is more than the buffers of a stalled connection hold. */
async function* flood() {
  await untilReleased();
  for (let piece = 0; piece < 240; piece++) yield await sleep(2, "x".repeat(100_000));
  note("flooded");
}

const model = scriptedModel(async ({ prompt, tools = [] }) => {
  const isAsked = ({ role, content }) => role === "user" && !content[0].text.startsWith("[");
  const turn = prompt.slice(prompt.findLastIndex(isAsked));
  const results = turn.filter(({ role }) => role === "tool").map((m) => m.content[0].output.value);
  const words = turn[0].content[0].text.split(" ");
  note(`step on ${process.pid}`);
  if (words[0] === "flood") return { text: flood() };
  if (words[0] === "slowly" && words.shift()) await untilReleased();
  const name = words[results.length];
  if (name && name !== "hello") return { calls: [{ name }] };
  return `Results: ${results.join(" | ")}. Tools: ${tools.map((tool) => tool.name).join(" ")}.`;
});

const charge = defineTool({
  name: "charge",
  description: "Charges the card.",
  inputSchema: { type: "object" },
  annotations: { consequentialHint: true },
  async execute() {
    note("charge");
    await untilReleased();
    return "charged";
  },
});

const webMcp = createWebMcpServer({
  secret: "a secret that is long enough for the tests",
  authenticate(request) {
    const id = /user=(\w+)/.exec(request.headers.get("cookie"))?.[1];
    return id ? { id } : null;
  },
  tools: [charge],
  expose: "all",
  scripts,
  limits,
  chat: createChatAgent({
    store: redisUrl
      ? redisStore(await createClient({ url: redisUrl }).connect())
      : sqliteStore(`${folder}/chat.db`),
    leaseMs: 3_000,
    profiles: { default: { model, tools: "exposed", allowPageTools: true, ...profile } },
  }),
});

const middleware = webMcpMiddleware(webMcp);
const { server, origin } = await serve((request, response) =>
  middleware(request, response, async () => {
    if (request.url === "/page.js") return response.end(readFileSync(`${folder}/page.js`));
    if (request.url.startsWith("/note/")) return response.end(note(request.url.slice(6)));
    const tags = await webMcp.pageTags(request, { pageTools: { navigateDelayMs: 300 } });
    response.setHeader("content-type", "text/html");
    response.end(
      `<head>${tags}</head><a href="/second">Second</a><script src="/page.js"></script>`,
    );
  }),
);
attachChatSocket(server, webMcp);
process.on("disconnect", () => process.exit());
console.log(origin);
