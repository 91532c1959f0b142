import { scriptedModel } from "@x/chat-agent/testing";

const tool = (name, annotations) => ({ name, description: name, inputSchema: {}, annotations });
export const PAGE_TOOLS = [
  tool("page_read", { readOnlyHint: true }),
  tool("page_write", { readOnlyHint: false }),
  tool("page_navigate", { readOnlyHint: false }),
  tool("page_pay", { consequentialHint: true }),
];
export const SERVER_TOOLS = [
  tool("server_read", { readOnlyHint: true }),
  tool("server_write", { readOnlyHint: false }),
  tool("server_pay", { consequentialHint: true }),
];
const NAMES = [...PAGE_TOOLS, ...SERVER_TOOLS].map(({ name }) => name).concat("missing");

/** Plays the model, gives each call a ticket, and counts what really becomes of it. */
export function createReferee(world) {
  const violations = [];
  const runs = new Map();
  const allowed = new Set();
  const stored = new Set();
  let tickets = 0;

  function checkPrompt(prompt) {
    for (const [index, { role, content }] of prompt.entries()) {
      if (role !== "assistant") continue;
      const asked = content.filter(({ type }) => type === "tool-call");
      const answers = asked.length ? prompt[index + 1]?.content : [];
      if (asked.some(({ toolCallId }, n) => answers?.[n]?.toolCallId !== toolCallId)) {
        violations.push("the model saw a call without its result");
      }
    }
  }

  async function* slowly() {
    for (const word of ["All ", "done."]) yield await world.sleep(300).then(() => word);
  }

  return {
    violations,
    executions: () => runs.size,
    model: scriptedModel(async ({ prompt }) => {
      checkPrompt(prompt);
      await world.sleep(500);
      const goesOn = world.random() < (prompt.at(-1).role === "user" ? 0.9 : 0.25);
      if (!goesOn) return { text: slowly() };
      const calls = Array.from({ length: world.pick([1, 1, 2, 3]) }, () => ({
        name: world.pick(NAMES),
        input: { ticket: ++tickets },
      }));
      return { calls };
    }),
    userAllows: ({ ticket }) => allowed.add(ticket),
    storeHolds({ calls }) {
      for (const { state, record } of calls)
        if (state === "running") stored.add(record.input.ticket);
    },
    toolRuns(name, { ticket }) {
      runs.set(ticket, (runs.get(ticket) ?? 0) + 1);
      if (runs.get(ticket) > 1 && !name.endsWith("read")) violations.push(`${name} ran twice`);
      if (name.endsWith("pay") && !allowed.has(ticket)) violations.push(`${name} ran unapproved`);
      if (!stored.has(ticket)) violations.push(`${name} ran before it was stored`);
    },
    checkLog(log) {
      const results = log.filter(({ role, late }) => role === "result" && !late);
      const made = log.flatMap(({ parts = [] }) => parts.filter(({ type }) => type === "call"));
      const ids = (list) =>
        list
          .map(({ id, call }) => id ?? call.id)
          .sort()
          .join();
      if (ids(results) !== ids(made)) violations.push("a call has no result, or two");
      for (const { call, outcome } of log.filter(({ role }) => role === "result")) {
        // A read that a crash cut short is queued again, and may then never restart.
        if (outcome.status === "unknown" || call.name === "server_read") continue;
        if (runs.has(call.input.ticket) !== (outcome.status === "ok")) {
          violations.push(`${call.name} is falsely reported as ${outcome.status}`);
        }
      }
    },
  };
}

/** Runs a tool as the real page agent and the real server do: an abort ends the call, not the tool. */
export function runTool(world, referee, name, input, { signal, onLateOutcome }) {
  if (signal.aborted) return Promise.resolve({ status: "not-run", text: "Cancelled." });
  referee.toolRuns(name, input);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve({ status: "unknown", text: "No answer." }));
    const isSlow = name.startsWith("page") && world.fault("slow tool", 0.01);
    world.sleep(isSlow ? 20_000 : 400).then(() => {
      (signal.aborted ? onLateOutcome : resolve)({ status: "ok", text: "Done." });
    });
  });
}
