// The floor for any bridge: one MCP tool, wired straight to Chromium's pipe, that checks nothing.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const [url, chromium = "", ...flags] = process.argv.slice(2);
const browser = spawn(chromium, ["--headless", "--remote-debugging-pipe", ...flags], {
  stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
});
const [, , , commands, answers] = browser.stdio as unknown as [
  null,
  null,
  null,
  Writable,
  Readable,
];
process.stdin.on("end", () => browser.kill());

const received = new EventEmitter();
let unfinished = "";
answers.setEncoding("utf8").on("data", (chunk: string) => {
  const texts = (unfinished + chunk).split("\0");
  unfinished = texts.pop() ?? "";
  for (const text of texts) {
    const { id, method, result, params } = JSON.parse(text);
    received.emit(method ?? String(id), result ?? params);
  }
});

let lastId = 0;

/** Sends a command, and waits for its answer or for the named event. */
async function send(method: string, params: object, sessionId?: string, event?: string) {
  commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  return (await once(received, event ?? String(lastId)))[0];
}

const { targetId } = await send("Target.createTarget", { url: "about:blank" });
const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
await send("WebMCP.enable", {}, sessionId);
await send("Page.navigate", { url }, sessionId, "WebMCP.toolsAdded");

serveStdio(() => {
  const server = new McpServer({ name: "bare", version: "1" });
  server.registerTool("lookup_0", { inputSchema: z.looseObject({}) }, async (input) => {
    const call = { frameId: targetId, toolName: "lookup_0", input };
    const { output } = await send("WebMCP.invokeTool", call, sessionId, "WebMCP.toolResponded");
    return { content: [{ type: "text", text: output }] };
  });
  return server;
});
