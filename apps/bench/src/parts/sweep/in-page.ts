import { defineInspectorElement } from "@x/chat-widget/inspector";
import { registerPageTools } from "@x/page-tools";
import { createPageAgent, registerTools } from "@x/webmcp-browser";
import { installPolyfill } from "@x/webmcp-browser/polyfill";
import { useTool } from "@x/webmcp-browser/react";
import type { PageTool } from "@x/webmcp-core";
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

installPolyfill();
defineInspectorElement();
const agent = createPageAgent();

const execute = () => "Done.";

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + 30_000; !(await isDone()); ) {
    if (Date.now() > deadline) throw new Error(`It never came to ${isDone}.`);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const untilListed = (count: number) =>
  until(async () => (await agent.listTools()).length === count);

async function call(name: string, input: unknown, expected: string): Promise<void> {
  const { status, text } = await agent.callTool({ name }, input);
  if (status !== "ok" || !text.includes(expected)) throw new Error(`${name}: ${status}, ${text}`);
}

/** Registers tools for the time of some work. */
async function withTools(tools: PageTool[], work: () => Promise<number>): Promise<number> {
  const lifetime = new AbortController();
  const definitions = tools.map((tool) => ({ ...tool, execute }));
  await registerTools(definitions, { signal: lifetime.signal });
  await untilListed(tools.length);
  return work().finally(() => lifetime.abort());
}

export async function pageTool(name: string, input: unknown, expected: string): Promise<number> {
  const lifetime = new AbortController();
  await registerPageTools({ signal: lifetime.signal });
  return time(() => call(name, input, expected)).finally(() => lifetime.abort());
}

export function register(tools: PageTool[]): Promise<number> {
  return time(() => withTools(tools, async () => 0));
}

export function callEach(tools: PageTool[]): Promise<number> {
  return withTools(tools, async () => {
    const total = await time(async () => {
      for (const { name } of tools) await call(name, { id: "A-1001" }, execute());
    });
    return total / tools.length;
  });
}

function Tool({ tool }: { tool: PageTool }) {
  useTool({ ...tool, execute });
  return null;
}

export function mountHooks(tools: PageTool[]): Promise<number> {
  const root = createRoot(document.createElement("div"));
  const mounting = time(() => {
    flushSync(() =>
      root.render(tools.map((tool) => createElement(Tool, { tool, key: tool.name }))),
    );
    return untilListed(tools.length);
  });
  return mounting.finally(() => root.unmount());
}

export function inspect(tools: PageTool[]): Promise<number> {
  return withTools(tools, () => {
    const inspector = document.createElement("webmcp-inspector");
    const shown = () => new Set(inspector.shadowRoot?.textContent.match(/lookup_\d+/g)).size;
    const showing = time(async () => {
      document.body.append(inspector);
      await until(() => shown() === tools.length);
      inspector.getBoundingClientRect();
    });
    return showing.finally(() => inspector.remove());
  });
}
