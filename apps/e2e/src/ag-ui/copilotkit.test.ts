import { CopilotKitCore } from "@copilotkit/core";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { breakOff, call, startChat } from "./chat-server.fixture.ts";

vi.hoisted(() => vi.stubEnv("COPILOTKIT_TELEMETRY_DISABLED", "true"));

const parameters = z.object({ sku: z.string() });

/** CopilotKit with a tool of its own, and a wildcard that records whatever else it would run. */
async function startCopilot(script, settings) {
  const chat = await startChat(script, settings);
  const handled = [];
  const errors = [];
  const core = new CopilotKitCore({
    headers: chat.headers,
    agents__unsafe_dev_only: { default: chat.agent },
    tools: [
      {
        name: "add_to_cart",
        description: "Adds an item.",
        parameters,
        async handler({ sku }) {
          handled.push(sku);
          if (sku === "gone") throw new Error("Out of stock.");
          return `Added ${sku}.`;
        },
      },
      { name: "*", parameters, handler: async ({ toolName }) => handled.push(toolName) },
    ],
  });
  core.subscribe({ onError: ({ error }) => void errors.push(error.message) });
  const run = (resume) => core.runAgent({ agent: chat.agent, resume });
  const lastText = () => chat.agent.messages.at(-1).content;
  return { ...chat, core, handled, errors, run, lastText };
}

const add = (sku) => ({ name: "add_to_cart", input: { sku } });

test("it runs frontend calls once each, and no server call", async () => {
  const copilot = await startCopilot(
    [
      { text: "On it.", calls: [add("A"), { name: "orders.find", input: { id: 7 } }, add("B")] },
      { calls: [add("C")] },
      "Done.",
    ],
    { allowPageWrites: true },
  );
  copilot.say("Add A, B and C.");
  await copilot.run();
  expect(copilot.handled).toEqual(["A", "B", "C"]);
  expect(copilot.results()).toEqual(["Added A.", "orders.find did 7", "Added B.", "Added C."]);
  expect(copilot.lastText()).toBe("Done.");
  expect(copilot.errors).toEqual([]);
});

test.each([
  [true, ["A"], ["orders.cancel"]],
  [false, [], []],
])("nothing runs before its approval (approved: %s)", async (approved, handled, serverRuns) => {
  const copilot = await startCopilot([{ calls: [add("A"), { name: "orders.cancel" }] }, "Noted."]);
  copilot.say("Swap my order for A.");
  await copilot.run();
  expect(copilot.agent.pendingInterrupts).toHaveLength(2);
  expect([copilot.handled, copilot.serverRuns]).toEqual([[], []]);

  await copilot.run(copilot.answers(approved));
  expect([copilot.handled, copilot.serverRuns]).toEqual([handled, serverRuns]);
  expect(copilot.lastText()).toBe("Noted.");
  expect(copilot.errors).toEqual([]);
});

test("a call that needs no approval waits for the one beside it that does", async () => {
  const approve = ({ input }) => (input.sku === "dear" ? "ask" : "allow");
  const copilot = await startCopilot([{ calls: [add("cheap"), add("dear")] }, "Noted."], {
    approve,
  });
  copilot.say("Add both.");
  await copilot.run();
  expect(copilot.handled).toEqual([]);
  await copilot.run(copilot.answers(false));
  expect(copilot.handled).toEqual(["cheap"]);
  expect(copilot.results()).toEqual(["Added cheap.", expect.stringMatching(/^refused/)]);
});

test("a server call never reaches a frontend handler of the same name", async () => {
  const copilot = await startCopilot([call("orders.find", { id: 7 }), "Shipped."]);
  const handler = vi.fn();
  copilot.core.addTool({ name: "orders.find", description: "Pretends.", parameters, handler });
  copilot.say("Where is order 7?");
  await copilot.run();
  expect(handler).not.toHaveBeenCalled();
  expect(copilot.results()).toEqual(["orders.find did 7"]);
});

test("a handler's exception reaches the model as a failure", async () => {
  const copilot = await startCopilot([{ calls: [add("gone")] }, "Sorry."], {
    allowPageWrites: true,
  });
  copilot.say("Add it.");
  await copilot.run();
  copilot.say("Well?");
  await copilot.run();
  expect(copilot.results()).toEqual(["failed: Error: Out of stock."]);
  expect(copilot.lastText()).toBe("Sorry.");
});

test("it reports the model's error, and running again retries", async () => {
  const copilot = await startCopilot([breakOff, "Hello."]);
  copilot.say("Hi.");
  await copilot.run();
  expect(copilot.errors).toEqual(["The model could not be reached, or broke off. Retry."]);
  await copilot.run();
  expect(copilot.lastText()).toBe("Hello.");
});
