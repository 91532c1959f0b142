import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { createAdaptorServer } from "@hono/node-server";
import type { ScriptedModel } from "@x/chat-agent/testing";
import type { WireTool } from "@x/webmcp-core";
import { serveMeasured, serverOptions } from "../../harness/measured-server.ts";
import { importPeer } from "../../harness/peers.ts";
import { model } from "../../shop/model.ts";

export interface PeerOptions {
  setUp: keyof typeof SET_UPS;
}

type Prompt = Parameters<ScriptedModel["doStream"]>[0]["prompt"];

interface Message {
  role: "user" | "assistant" | "tool";
  content: string;
  toolCalls?: { id: string; function: { name: string; arguments: string } }[];
}

/** The fields that a provider's stream and `streamText`'s have between them. */
interface Part {
  type: string;
  delta?: string;
  text?: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
}

interface AiSdk {
  jsonSchema(schema: unknown): unknown;
  streamText(options: object): { fullStream: AsyncIterable<Part> };
}

interface CopilotKit {
  BuiltInAgent: new (options: object) => unknown;
  CopilotRuntime: new (options: object) => unknown;
  createCopilotRuntimeHandler(options: object): (request: Request) => Promise<Response>;
}

function toPrompt(messages: Message[]): Prompt {
  let call = { toolCallId: "", toolName: "" };
  return messages.map(({ role, content, toolCalls: [made] = [] }) => {
    if (role === "user") return { role, content: [{ type: "text", text: content }] };
    if (made) {
      call = { toolCallId: made.id, toolName: made.function.name };
      const input = JSON.parse(made.function.arguments);
      return { role: "assistant", content: [{ type: "tool-call", ...call, input }] };
    }
    const output = { type: "text", value: content } as const;
    return { role: "tool", content: [{ type: "tool-result", ...call, output }] };
  });
}

/** The least that turns a model's stream into AG-UI: no sign-in, no store and no checks. */
function relay(stream: (prompt: Prompt, tools: WireTool[]) => Promise<AsyncIterable<Part>>) {
  return createServer(async (request: IncomingMessage, response: ServerResponse) => {
    const { messages, tools } = (await json(request)) as { messages: Message[]; tools: WireTool[] };
    const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for await (const part of await stream(toPrompt(messages), tools)) {
      const { type, delta = part.text, toolCallId, toolName, input } = part;
      if (type === "text-delta") send({ type: "TEXT_MESSAGE_CONTENT", messageId: "0", delta });
      if (type !== "tool-call") continue;
      const args = typeof input === "string" ? input : JSON.stringify(input);
      send({ type: "TOOL_CALL_START", toolCallId, toolCallName: toolName, parentMessageId: "0" });
      send({ type: "TOOL_CALL_ARGS", toolCallId, delta: args });
    }
    send({ type: "RUN_FINISHED" });
    response.end();
  });
}

const SET_UPS = {
  relay: () => relay(async (prompt) => (await model.doStream({ prompt })).stream),

  async streamText() {
    const { streamText, jsonSchema } = await importPeer<AiSdk>("ai");
    return relay(async (messages, wireTools) => {
      const tools = wireTools.map(({ name, description, parameters }) => [
        name,
        { description, inputSchema: jsonSchema(parameters) },
      ]);
      return streamText({ model, messages, tools: Object.fromEntries(tools) }).fullStream;
    });
  },

  async copilotKit() {
    const kit = await importPeer<CopilotKit>("@copilotkit/runtime/v2");
    // It is built on AI SDK 6, whose models stream the same parts under the older number.
    const agent = new kit.BuiltInAgent({ model: { ...model, specificationVersion: "v3" } });
    const runtime = new kit.CopilotRuntime({
      agents: { default: agent },
      threads: { access: "open" },
    });
    return createAdaptorServer({
      fetch: kit.createCopilotRuntimeHandler({ runtime, basePath: "/" }),
    });
  },
};

serveMeasured(await SET_UPS[serverOptions<PeerOptions>().setUp]());
