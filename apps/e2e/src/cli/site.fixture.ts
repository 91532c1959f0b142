import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { scripts } from "@x/webmcp-scripts";
import { afterAll } from "vitest";
import { serve } from "../support/serve.ts";

const POLYFILL = '<script src="/polyfill.js"></script>';
/** The polyfill as published, which drops `consequentialHint`. */
export const BARE_POLYFILL = '<script src="/bare.js"></script>';

/** A page whose script can call `tool(name, execute, more)`. */
export const page = (script = "", body = "", head = POLYFILL) => `<!doctype html>
<title>Test page</title>${head}<body>${body}<script>
const tool = (name, execute = () => name, more = {}, options) => document.modelContext.registerTool(
  { name, description: "The " + name + " tool.", annotations: { readOnlyHint: false }, execute, ...more },
  options,
);
${script}</script>`;

export const SHOP = page(`
  const state = { paid: 0, aborted: 0, echoed: 0 };
  let release;
  tool("echo", (input) => (state.echoed++, input), { inputSchema: {
    type: "object", required: ["text"], properties: { text: { type: "string" }, count: { type: "integer" } },
  } });
  tool("state", () => state, { annotations: { readOnlyHint: true } });
  tool("say", ({ text, times = 1 }) => text.repeat(times));
  tool("pay", () => ({ paid: ++state.paid }), { annotations: { consequentialHint: true, readOnlyHint: true } });
  tool("fail", () => { throw new Error("Out of stock.\\nTry the blue one."); });
  tool("slow", (_, { signal }) => new Promise((resolve) => {
    release = resolve;
    signal.addEventListener("abort", () => state.aborted++);
  }));
  tool("release", () => release("late"));
  tool("go", ({ url, hang }) => { location.href = url; return hang ? new Promise(() => {}) : "going"; });
  tool("run", ({ code }) => eval(code));
`);

/** Serves pages, each as text or as `{ body, headers, status }`, on one port under any name. */
export async function createSite(pages) {
  const requests = [];
  pages["/polyfill.js"] = { body: scripts.files["webmcp-polyfill.js"], type: "text/javascript" };
  pages["/bare.js"] = {
    body: readFileSync(createRequire(import.meta.url).resolve("@mcp-b/webmcp-polyfill/iife")),
    type: "text/javascript",
  };
  const { origin, close } = await serve((request, response) => {
    requests.push(`${request.headers.host}${request.url}`);
    const entry = pages[request.url.split("?")[0]] ?? { status: 404, body: "Not found." };
    const found = typeof entry === "function" ? entry(request) : entry;
    const {
      body,
      headers,
      status = 200,
      type = "text/html",
    } = typeof found === "string" ? { body: found } : found;
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      "origin-agent-cluster": "?1",
      ...headers,
    });
    response.end(body);
  });
  afterAll(close);
  return {
    pages,
    requests,
    origin,
    /** Another site to a browser, so its frames get a process of their own. */
    otherOrigin: origin.replace("127.0.0.1", "localhost"),
    insecureOrigin: origin.replace("127.0.0.1", "shop.test"),
  };
}
