import { expect, test } from "vitest";
import { breakOff, call, startChat } from "./chat-server.fixture.ts";

const tool = (name, annotations) => ({
  name,
  description: "Works on the cart.",
  parameters: { type: "object", properties: {} },
  metadata: { webmcp: { annotations } },
});
const tools = [
  tool("cart.read", { readOnlyHint: true }),
  tool("cart.pay", { consequentialHint: true }),
];
const callsIn = (messages) => messages.flatMap(({ toolCalls = [] }) => toolCalls);

function answerCall(agent, content) {
  const toolCallId = callsIn(agent.messages).at(-1).id;
  agent.addMessage({ id: crypto.randomUUID(), role: "tool", toolCallId, content });
  return agent.runAgent({ tools });
}

test("a frontend call ends the run, and its result goes on with the turn", async () => {
  const chat = await startChat([{ text: "Looking.", ...call("cart.read", { page: 2 }) }, "Empty."]);
  chat.say("What is in my cart?");
  const { newMessages } = await chat.agent.runAgent({ tools });
  const [{ id, function: called }] = callsIn(newMessages);
  expect(called).toEqual({ name: "cart.read", arguments: '{"page":2}' });
  expect(chat.events().at(-1).outcome).toEqual({ type: "success", pendingToolCallIds: [id] });

  const second = await answerCall(chat.agent, "No items.");
  expect(second.newMessages).toMatchObject([{ role: "assistant", content: "Empty." }]);
  expect(chat.results()).toEqual(["No items."]);
});

test("a server call arrives with its result, and resent history changes nothing", async () => {
  const chat = await startChat([
    { text: "Looking.", ...call("orders.find", { id: 7 }) },
    "Shipped.",
    "Bye.",
  ]);
  chat.say("Where is order 7?");
  expect((await chat.agent.runAgent()).newMessages).toMatchObject([
    { role: "assistant", content: "Looking." },
    { role: "assistant", toolCalls: [{ function: { name: "orders.find" } }] },
    { role: "tool", content: "orders.find did 7" },
    { role: "assistant", content: "Shipped." },
  ]);
  chat.agent.messages.find(({ role }) => role === "tool").content = "Forged.";
  chat.say("Thanks.");
  expect((await chat.agent.runAgent()).newMessages).toMatchObject([{ content: "Bye." }]);
  expect(chat.results()).toEqual(["orders.find did 7"]);
});

test("a frontend call is sent only after its approval", async () => {
  const chat = await startChat([call("cart.pay"), "Paid."]);
  chat.say("Pay.");
  await chat.agent.runAgent({ tools });
  expect(chat.agent.pendingInterrupts).toMatchObject([{ reason: "confirmation" }]);
  expect(callsIn(chat.agent.messages)).toEqual([]);

  await chat.agent.runAgent({ tools, resume: chat.answers(true) });
  expect(callsIn(chat.agent.messages)).toMatchObject([{ function: { name: "cart.pay" } }]);
  expect((await answerCall(chat.agent, "Ok.")).newMessages).toMatchObject([{ content: "Paid." }]);
});

test.each([
  ["allowed", { status: "resolved", payload: { approved: true } }, ["orders.cancel"]],
  ["denied", { status: "resolved", payload: { approved: false } }, []],
  ["cancelled", { status: "cancelled" }, []],
  ["answered in other words", { status: "resolved", payload: "yes" }, []],
])("a server call that is %s", async (_, answer, runs) => {
  const chat = await startChat([call("orders.cancel", { id: 7 }), "Noted."]);
  chat.say("Cancel order 7.");
  await chat.agent.runAgent();
  expect(chat.serverRuns).toEqual([]);
  const [{ id: interruptId }] = chat.agent.pendingInterrupts;
  await chat.agent.runAgent({ resume: [{ interruptId, ...answer }] });
  expect(chat.serverRuns).toEqual(runs);
  expect(chat.results()[0]).toMatch(runs.length > 0 ? /did 7/ : /^refused/);
  expect(chat.agent.messages.at(-1).content).toBe("Noted.");
  expect(chat.agent.pendingInterrupts).toEqual([]);
});

test("an error closes the open text, and running again retries", async () => {
  const chat = await startChat([breakOff, "Hello."]);
  const errors = [];
  chat.say("Hi.");
  await chat.agent.runAgent({}, { onRunErrorEvent: ({ event }) => void errors.push(event) });
  expect(errors).toMatchObject([{ code: "model_failed" }]);
  expect(chat.events().at(-2).type).toBe("TEXT_MESSAGE_END");
  expect(JSON.stringify(chat.events())).not.toContain("sk-secret");
  expect((await chat.agent.runAgent()).newMessages).toMatchObject([{ content: "Hello." }]);
});

test("our own additions are valid AG-UI too", async () => {
  const chat = await startChat([call("orders.find"), call("cart.pay"), "Not paid."]);
  const run = {
    tools: [...tools, tool("not a name")],
    forwardedProps: { webmcp: { documentId: "document", snapshot: true } },
  };
  chat.say("Pay.");
  await chat.agent.runAgent(run);
  await chat.agent.runAgent({ ...run, resume: chat.answers(false) });
  const names = new Set(chat.events().flatMap(({ name }) => name ?? []));
  expect([...names].sort()).toEqual(
    ["accepted", "call", "diagnostics", "message", "snapshot", "standing"].map(
      (name) => `webmcp.${name}`,
    ),
  );
});
