import { HttpAgent } from "@ag-ui/client";
import { EventSchemas } from "@ag-ui/core/schemas";
import { createChatAgent, memoryStore } from "@x/chat-agent";
import { scriptedModel } from "@x/chat-agent/testing";
import { createWebMcpServer, defineTool } from "@x/webmcp-server";
import { toNodeHandler } from "@x/webmcp-server/node";
import { expect, onTestFinished } from "vitest";
import { serve } from "../support/serve.ts";

/**
 * A real server with a scripted model, and a stock agent for it. When the test ends, every event
 * that crossed the wire must be valid AG-UI as it stands.
 */
export async function startChat(script, settings = {}) {
  const model = scriptedModel(script);
  const serverRuns = [];
  const tool = (name, annotations) =>
    defineTool({
      name,
      description: "Works on an order.",
      inputSchema: { type: "object" },
      annotations,
      execute: ({ id }) => serverRuns.push(name) && `${name} did ${id}`,
    });
  const profile = { model, allowPageTools: true, tools: ["orders.find", "orders.cancel"] };
  const webMcp = createWebMcpServer({
    secret: "a-secret-of-at-least-32-characters",
    authenticate: () => ({ id: "shopper" }),
    tools: [
      tool("orders.find", { readOnlyHint: true }),
      tool("orders.cancel", { consequentialHint: true }),
    ],
    chat: createChatAgent({
      store: memoryStore(),
      profiles: { default: { ...profile, ...settings } },
    }),
    onError() {},
  });
  const { origin, close } = await serve(toNodeHandler(webMcp));
  const config = await (await fetch(`${origin}/api/ai/webmcp/config`)).json();

  const streams = [];
  const headers = { [config.antiforgeryHeaderName]: config.antiforgeryToken };
  const agent = new HttpAgent({
    url: new URL(config.chatUrl, origin).href,
    headers,
    async fetch(url, init) {
      const response = await fetch(url, init);
      const text = await response.text();
      streams.push(text);
      return new Response(text, response);
    },
  });
  const events = () =>
    [...streams.join("").matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
  onTestFinished(() => {
    close();
    expect(events().length).toBeGreaterThan(0);
    for (const event of events()) expect(EventSchemas.parse(event)).toEqual(event);
  });

  return {
    agent,
    headers,
    serverRuns,
    events,
    say: (content) => agent.addMessage({ id: crypto.randomUUID(), role: "user", content }),
    answers: (approved) =>
      agent.pendingInterrupts.map(({ id }) => ({
        interruptId: id,
        status: "resolved",
        payload: { approved },
      })),
    /** The results in the model's latest prompt. */
    results: () =>
      model.requests
        .at(-1)
        .prompt.flatMap(({ role, content }) => (role === "tool" ? content : []))
        .map(({ output }) => output.value),
  };
}

export const call = (name, input = {}) => ({ calls: [{ name, input }] });

export function breakOff() {
  async function* text() {
    yield "Let me";
    throw new Error("The provider failed, with key sk-secret.");
  }
  return { text: text() };
}
