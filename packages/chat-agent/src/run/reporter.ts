import type { CallView, ChatError, RunEvent, RunOutcome } from "@x/webmcp-core";
import type { LogEntry, ResultEntry, ThreadHead } from "../thread/thread.ts";
import { transcriptOf } from "../thread/transcript.ts";

interface Options {
  threadId: string;
  runId: string;
  emit(event: RunEvent): void;
}

/** Tells one client about a thread, as a well-formed AG-UI run. */
export function createReporter({ threadId, runId, emit: send }: Options) {
  const shownStates = new Map<string, string>();
  const streamedIds = new Set<string>();
  let open: { messageId: string; length: number } | undefined;
  let isOver = false;

  // A server tool's late result can be stored after the run has ended.
  const emit = (event: RunEvent) => isOver || send(event);

  function text(messageId: string, delta: string): void {
    if (open?.messageId !== messageId) {
      if (streamedIds.has(messageId)) return;
      closeText();
      streamedIds.add(messageId);
      open = { messageId, length: 0 };
      emit({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" });
    }
    open.length += delta.length;
    if (delta) emit({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
  }

  function closeText(): void {
    if (open) emit({ type: "TEXT_MESSAGE_END", messageId: open.messageId });
    open = undefined;
  }

  function card(value: CallView): void {
    const state = value.outcome?.status ?? value.state;
    if (shownStates.get(value.id) === state) return;
    shownStates.set(value.id, state);
    emit({ type: "CUSTOM", name: "webmcp.call", value });
  }

  function toolCall({ id: toolCallId, name, input }: ResultEntry["call"]): void {
    // A message of its own, because CopilotKit runs only the calls of messages that are new to it.
    const parentMessageId = `${toolCallId}-call`;
    emit({ type: "TOOL_CALL_START", toolCallId, toolCallName: name, parentMessageId });
    emit({ type: "TOOL_CALL_ARGS", toolCallId, delta: JSON.stringify(input) });
    emit({ type: "TOOL_CALL_END", toolCallId });
  }

  function end(event: RunEvent): void {
    closeText();
    emit(event);
    isOver = true;
  }

  emit({ type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0" });
  return {
    emit,
    text,
    toolCall,
    snapshot(head: ThreadHead, entries: LogEntry[]): void {
      const value = transcriptOf(entries, head);
      for (const { kind, id } of value) if (kind === "assistant") streamedIds.add(id);
      emit({ type: "CUSTOM", name: "webmcp.snapshot", value });
    },
    /** Only our own client gets cards and echoes of user messages. */
    change(head: ThreadHead, entries: LogEntry[], isOwnClient: boolean): void {
      for (const item of transcriptOf(entries, head)) {
        if (item.kind === "assistant") {
          text(item.id, item.text.slice(open?.messageId === item.id ? open.length : 0));
          if (open?.messageId === item.id) closeText();
        } else if (!isOwnClient) continue;
        else if (item.kind === "call") card(item);
        else emit({ type: "CUSTOM", name: "webmcp.message", value: item });
      }
    },
    /** A call together with its result, so that no client takes it for one to run. */
    finishedCall({ call, outcome }: ResultEntry): void {
      toolCall(call);
      const messageId = `${call.id}-result`;
      const content = outcome.status === "ok" ? outcome.text : `${outcome.status}: ${outcome.text}`;
      emit({ type: "TOOL_CALL_RESULT", messageId, toolCallId: call.id, content });
    },
    closeText,
    finish: (outcome: RunOutcome) => end({ type: "RUN_FINISHED", threadId, runId, outcome }),
    fail: ({ code, message }: ChatError) => end({ type: "RUN_ERROR", code, message }),
  };
}

export type Reporter = ReturnType<typeof createReporter>;
