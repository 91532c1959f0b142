import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { RunEvent, RunOptions, WireTool } from "@x/webmcp-core";
import type { Line } from "./chat-lines.ts";
import type { Instruction } from "./model.ts";

interface ThreadOptions {
  tools?: WireTool[];
  /** Speak as our own client does, which sends no history. Default: as a stock AG-UI client. */
  own?: RunOptions;
}

export const OWN_CLIENT: RunOptions = { documentId: "bench" };

function textOf(events: RunEvent[]): string {
  // CopilotKit may send AG-UI's short form, TEXT_MESSAGE_CHUNK.
  const isText = (event: RunEvent) => event.type.startsWith("TEXT_MESSAGE_");
  return events.map((event) => (isText(event) && "delta" in event ? event.delta : "")).join("");
}

/** The client's side of a new thread, for any AG-UI server. */
export function createThread(line: Line, { tools = [], own }: ThreadOptions = {}) {
  const threadId = randomUUID();
  const history: object[] = [];

  async function run(messages: object[], more: object = {}): Promise<RunEvent[]> {
    history.push(...messages);
    const input = {
      threadId,
      runId: randomUUID(),
      tools,
      ...(own
        ? { messages, forwardedProps: { webmcp: own } }
        : { messages: history, state: {}, context: [], forwardedProps: {} }),
      ...more,
    };
    const events = await line(input);
    const last = events.at(-1);
    if (last?.type !== "RUN_FINISHED") assert.fail(`A run ended in ${JSON.stringify(last)}.`);
    return events;
  }

  const send = (instruction: Instruction) =>
    run([{ role: "user", id: randomUUID(), content: JSON.stringify(instruction) }]);

  /** Gives the call's approval, if the server asks for one. */
  async function allow(events: RunEvent[]): Promise<RunEvent[]> {
    const last = events.at(-1);
    if (last?.type !== "RUN_FINISHED" || last.outcome?.type !== "interrupt") return events;
    const answer = { status: "resolved", payload: { approved: true } };
    const resume = last.outcome.interrupts.map(({ id }) => ({ interruptId: id, ...answer }));
    return run([], { resume });
  }

  return {
    /** A turn that needs nothing of the page. It gives the model's answer. */
    ask: async (instruction: Instruction) => textOf(await send(instruction)),

    /** A whole turn in which the model calls a page tool, and repeats its result. */
    async callPageTool(name: string, result: string): Promise<void> {
      const input = { id: "A-1001" };
      const events = await allow(await send({ call: name, input }));
      const start = events.find((event) => event.type === "TOOL_CALL_START");
      const args = events.map((event) => (event.type === "TOOL_CALL_ARGS" ? event.delta : ""));
      assert.equal(start?.toolCallName, name);
      assert.deepEqual(JSON.parse(args.join("")), input);

      const { toolCallId } = start;
      const call = {
        id: toolCallId,
        type: "function",
        function: { name, arguments: args.join("") },
      };
      history.push({ role: "assistant", id: start.parentMessageId, toolCalls: [call] });
      const answer = await run([{ role: "tool", id: randomUUID(), toolCallId, content: result }]);
      assert.equal(textOf(answer), result);
    },

    /** Fetches the transcript, as a tab does after a reload, and gives its length. */
    async reopen(): Promise<number | undefined> {
      const events = await run([], { forwardedProps: { webmcp: { ...own, snapshot: true } } });
      const custom = events.filter((event) => event.type === "CUSTOM");
      return custom.find((event) => event.name === "webmcp.snapshot")?.value.length;
    },
  };
}
