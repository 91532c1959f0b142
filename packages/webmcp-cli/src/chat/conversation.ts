import {
  type ApprovalAnswer,
  type CallView,
  type ChatService,
  cutWithNote,
  errorMessage,
  LIMITS,
  type RunEvent,
  type RunInput,
  type RunOutcome,
  randomId,
  type ToolMessage,
  toWireTool,
} from "@x/webmcp-core";
import { terminalSafeJson } from "../output/terminal-safe.ts";
import type { SessionPage } from "../protocol/session-page.ts";

interface Terminal {
  /** Part of the model's answer. */
  write(text: string): void;
  /** A line about what is going on. */
  log(text: string): void;
  approve(call: CallView): Promise<NonNullable<ApprovalAnswer["payload"]>>;
}

type Step = Pick<RunInput, "messages" | "resume">;

/** One thread of the chat, with this process in the place of the browser tab. */
export function createConversation(chat: ChatService, page: SessionPage, terminal: Terminal) {
  const threadId = randomId();
  const forwardedProps = { webmcp: { documentId: randomId() } };
  const calls = new Map<string, CallView>();
  const agreed = new Set<string>();

  function show(event: RunEvent) {
    if (event.type === "TEXT_MESSAGE_CONTENT") terminal.write(event.delta);
    if (event.type === "TEXT_MESSAGE_END") terminal.write("\n");
    if (event.type === "RUN_ERROR") terminal.log(`Error (${event.code}): ${event.message}`);
    if (event.type === "CUSTOM" && event.name === "webmcp.call")
      calls.set(event.value.id, event.value);
  }

  /** Resolves `undefined` for a run that failed. */
  async function run(step: Step): Promise<RunOutcome | undefined> {
    const tools = (await page.snapshot()).tools.map(toWireTool);
    let outcome: RunOutcome | undefined;
    await chat.run({
      user: { id: "terminal" },
      input: { threadId, runId: randomId(), ...step, tools, forwardedProps },
      serverTools: async () => [],
      emit(event) {
        show(event);
        if (event.type === "RUN_FINISHED") outcome = event.outcome;
      },
      onError: (error) => terminal.log(errorMessage(error)),
    });
    return outcome;
  }

  async function runCall(id: string): Promise<ToolMessage> {
    const call = calls.get(id) ?? { name: "", input: {} };
    const { status, text, field } = await page.call(call, call.input, {
      agreed: agreed.delete(id),
    });
    terminal.log(`[${call.name} ${terminalSafeJson(call.input)}: ${status}]`);
    const content = cutWithNote(text, LIMITS.resultChars);
    return {
      role: "tool",
      id: randomId(),
      toolCallId: id,
      content,
      metadata: { webmcp: { status, field } },
    };
  }

  /** What the run that just ended is waiting for, if anything. */
  async function nextStep(outcome: RunOutcome): Promise<Step | undefined> {
    if (outcome.type === "interrupt") {
      const resume: ApprovalAnswer[] = [];
      for (const { id, metadata } of outcome.interrupts) {
        const payload = await terminal.approve(metadata.webmcp);
        if (payload.approved) agreed.add(metadata.webmcp.id);
        resume.push({ interruptId: id, status: "resolved", payload });
      }
      return { messages: [], resume };
    }
    if (outcome.type !== "success" || !outcome.pendingToolCallIds?.length) return undefined;
    const messages: ToolMessage[] = [];
    for (const id of outcome.pendingToolCallIds) messages.push(await runCall(id));
    return { messages };
  }

  return {
    /** Runs a whole turn. `false` if it ended in an error. */
    async say(content: string): Promise<boolean> {
      let step: Step | undefined = { messages: [{ role: "user", id: randomId(), content }] };
      while (step) {
        const outcome = await run(step);
        if (!outcome) return false;
        step = await nextStep(outcome);
      }
      calls.clear();
      return true;
    },
  };
}
