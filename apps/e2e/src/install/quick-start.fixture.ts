import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { codeBlocks } from "../support/manual.ts";
import { serve } from "../support/serve.ts";
import { startServerProcess } from "../support/server-process.ts";
import { shell, TOOLCHAIN } from "./project.fixture.ts";

export const [QUICK_START] = codeBlocks("README.md", "ts");

// What the quick start leaves to the reader's app, and a free port in place of its 3000.
const READERS_APP = `
  import { Server } from "node:net";
  globalThis.sessions = { userOf: async () => ({ id: "shopper" }) };
  globalThis.orders = { find: async (owner, id) => ({ owner, id }) };
  const { listen } = Server.prototype;
  Server.prototype.listen = function () {
    return listen.call(this, 0, "127.0.0.1", () => console.log("http://127.0.0.1:" + this.address().port));
  };`;

/** Type-checks the quick start in an app, starts it, and uses its page, its tool and its chat. */
export async function expectQuickStartToWork(app: string, source = QUICK_START) {
  writeFileSync(join(app, "server.mts"), source);
  writeFileSync(join(app, "readers-app.mjs"), READERS_APP);
  const flags = "--strict --noEmit --skipLibCheck --module nodenext --types node";
  await shell(app, `tsc ${flags} server.mts`, TOOLCHAIN);

  const prompts = [];
  const provider = await serve(async (request, response) => {
    prompts.push(await json(request));
    response.writeHead(401).end();
  });
  onTestFinished(provider.close);
  const { url } = await startServerProcess("server.mts", {
    cwd: app,
    execArgv: ["--import", "./readers-app.mjs"],
    env: { WEBMCP_SECRET: "s".repeat(32), OPENAI_API_KEY: "k", OPENAI_BASE_URL: provider.origin },
  });
  const get = async (path, init) => (await fetch(url + path, init)).text();

  const [, chatScript] = /src="([^"]+webmcp-chat\.js)"/.exec(await get("/"));
  expect(await get(chatScript)).toContain("customElements");

  const config = JSON.parse(await get("/api/ai/webmcp/config"));
  const headers = { "content-type": "application/json", "x-webmcp-token": config.antiforgeryToken };
  const post = (path, body) => get(path, { method: "POST", headers, body: JSON.stringify(body) });
  const found = await post("/api/ai/webmcp/tools/orders.find/invoke", { id: "A-1" });
  expect(JSON.parse(found).content[0].text).toBe('{"owner":"shopper","id":"A-1"}');

  const messages = [{ role: "user", id: "m", content: "Where is my order?" }];
  await post(config.chatUrl, { threadId: "t", runId: "r", messages });
  expect(JSON.stringify(prompts)).toMatch(/Where is my order\?.*Finds one of/);
}
