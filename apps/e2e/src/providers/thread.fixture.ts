import { createChatAgent } from "@x/chat-agent";
import { sqliteStore } from "@x/chat-agent/sqlite";
import { fakeProvider } from "./fake-provider.fixture.ts";

export const pageTool = (name, parameters = {}, description = `Does ${name}.`) => ({
  name,
  description,
  parameters,
});

/** One stored thread on a fake provider. A test changes `tools` and `profile` between runs. */
export async function startThread(format, script, settings = {}) {
  const provider = await fakeProvider(format, script);
  const profile = { model: provider.model, allowPageTools: true, allowPageWrites: true };
  const thread = {
    provider,
    profile: { ...profile, ...settings },
    tools: [pageTool("cart.add")],
    events: [],
    audit: [],
    logged: [],
    say: (content) => run([{ role: "user", id: crypto.randomUUID(), content }]),
    answer: ({ calls }, content = "Done.") =>
      run(calls.map(({ id }) => ({ role: "tool", id: `${id}-r`, toolCallId: id, content }))),
    retry: () => run([], { retry: true }),
    stop: () => run([], { stop: true }),
  };
  const chat = createChatAgent({
    store: sqliteStore(":memory:"),
    profiles: () => ({ default: thread.profile }),
    onEvent: (event) => thread.audit.push(event),
  });

  async function run(messages, options = {}) {
    const events = [];
    const forwardedProps = { webmcp: { documentId: "document", ...options } };
    await chat.run({
      user: { id: "shopper" },
      input: { threadId: "thread", runId: "run", messages, tools: thread.tools, forwardedProps },
      serverTools: async () => [],
      emit: (event) => events.push(event) && thread.events.push(event),
      onError: (error) => thread.logged.push(error),
    });
    const all = (type) => events.filter((event) => event.type === type);
    return {
      text: all("TEXT_MESSAGE_CONTENT")
        .map(({ delta }) => delta)
        .join(""),
      calls: all("TOOL_CALL_START").map(({ toolCallId, toolCallName }, index) => ({
        id: toolCallId,
        name: toolCallName,
        input: JSON.parse(all("TOOL_CALL_ARGS")[index].delta),
      })),
      error: all("RUN_ERROR")[0]?.code,
    };
  }
  return thread;
}
