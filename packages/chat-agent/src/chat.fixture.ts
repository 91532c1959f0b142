import { toWireTool } from "@x/webmcp-core";
import { createChatAgent, memoryStore } from "./index.ts";
import { scriptedModel } from "./testing/index.ts";

export const READ = { readOnlyHint: true };
export const WRITE = { readOnlyHint: false };
export const CONSEQUENTIAL = { consequentialHint: true };
export const KEY = { owner: "u1", id: "t" };

export function tool(name, annotations, more = {}) {
  const inputSchema = { type: "object", properties: {} };
  return { name, description: `The ${name} tool.`, inputSchema, annotations, ...more };
}

export const calls = (...names) => ({ calls: names.map((name) => ({ name })) });

/** A chat on a scripted model, driven as a client would. `server` maps descriptors to handlers. */
export function setUp(script, { page = [], server = [], profile = {}, ...options } = {}) {
  const model = scriptedModel(script);
  const store = options.store ?? memoryStore();
  const audit = [];
  const errors = [];
  const agent = createChatAgent({
    store,
    profiles: { default: { model, allowPageTools: true, tools: "exposed", ...profile } },
    onEvent: (event) => audit.push(event),
    ...options,
  });
  let count = 0;

  async function run({ messages = [], resume, tools = page, user = "u1", onEmit, ...webmcp } = {}) {
    const events = [];
    await agent.run({
      user: { id: user },
      input: {
        threadId: "t",
        runId: `r${++count}`,
        messages,
        resume,
        tools: tools.map(toWireTool),
        forwardedProps: { webmcp: { documentId: "d1", ...webmcp } },
      },
      serverTools: async () => server.map(([descriptor, call]) => ({ descriptor, call })),
      emit(event) {
        events.push(event);
        onEmit?.(event);
      },
      onError: (error) => errors.push(error),
    });
    const last = events.at(-1);
    const custom = (name) => events.filter((e) => e.name === `webmcp.${name}`).map((e) => e.value);
    return {
      events,
      custom,
      error: last.code,
      pending: last.outcome?.pendingToolCallIds ?? [],
      interrupts: last.outcome?.interrupts ?? [],
      text: events.flatMap((e) => (e.type === "TEXT_MESSAGE_CONTENT" ? e.delta : [])).join(""),
    };
  }

  return {
    agent,
    model,
    store,
    audit,
    errors,
    run,
    say: (content, more) =>
      run({ messages: [{ role: "user", id: crypto.randomUUID(), content }], ...more }),
    report: (toolCallId, content, { status = "ok", ...more } = {}) =>
      run({
        messages: [
          { role: "tool", id: "x", toolCallId, content, metadata: { webmcp: { status } } },
        ],
        ...more,
      }),
    answer: ({ id }, payload = { approved: true }, more = {}) =>
      run({ resume: [{ interruptId: id, status: "resolved", payload }], ...more }),
    /** The tool results in the model's latest prompt. */
    results: () =>
      model.requests
        .at(-1)
        .prompt.filter(({ role }) => role === "tool")
        .flatMap(({ content }) => content.map(({ output }) => output.value)),
    stored: async () => [await store.readHead(KEY), await store.readLog(KEY, 0, 999)],
  };
}

/** A store that stops answering, as it does for a node that has died. */
export function mortal(store) {
  let isDead = false;
  const guard =
    (method) =>
    (...args) =>
      isDead ? new Promise(() => {}) : method(...args);
  const entries = Object.entries(store).map(([name, method]) => [name, guard(method)]);
  return { ...Object.fromEntries(entries), kill: () => (isDead = true) };
}
