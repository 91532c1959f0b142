import type { PageAgent } from "@x/webmcp-browser";
import {
  type ChatError,
  LIMITS,
  type Outcome,
  type PageTool,
  type RunEvent,
  randomId,
  type ThreadStanding,
  toWireTool,
} from "@x/webmcp-core";
import type { ChatState, Decision } from "./chat-client-port.ts";
import { hasUnsent, type Journal, wireMessages } from "./journal.ts";
import { listPageTools, runPageCall, whenSettled } from "./page-calls.ts";
import { createTranscript } from "./transcript.ts";
import type { SendRun } from "./transport/transport.ts";
import { warnOnce } from "./warn-once.ts";

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 5_000;
// How often a tab looks at a thread whose calls another tab is running.
const WATCH_MS = 2_000;
const STARTED: Outcome = {
  status: "unknown",
  text: "The page changed while the tool was running.",
};
const STALLED: ChatError = { code: "interrupted", message: "This answer was interrupted." };

interface Options {
  journal: Journal;
  profile: string;
  approvals: boolean;
  /** The turn was unfinished when an earlier document left. */
  isResuming: boolean;
  sendRun: SendRun;
  pageAgent(): PageAgent | null;
  onChange(): void;
}

export type Conversation = ReturnType<typeof createConversation>;

/** One document's part in one thread: sends the journal, runs the calls that come back, repeats. */
export function createConversation(options: Options) {
  const { journal, profile, approvals, sendRun, pageAgent, onChange } = options;
  const transcript = createTranscript();
  const startedIds = new Set<string>();
  let standing: ThreadStanding | undefined;
  let needsSnapshot = journal.record.isStarted === true;
  let isLoading = needsSnapshot && !options.isResuming;
  let connection: ChatState["connection"] = "idle";
  let error: ChatError | undefined;
  let runningId: string | undefined;
  let wantsRun = false;
  let wantsRetry = false;
  let failures = 0;
  let isClosed = false;
  let round: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** There is one round at a time, so this asks for another when one is under way. */
  async function wake(): Promise<void> {
    wantsRun = true;
    clearTimeout(timer);
    if (round || isClosed) return onChange();
    while (wantsRun && !isClosed) {
      round = new AbortController();
      onChange();
      await playRound(round.signal);
    }
    round = undefined;
    onChange();
  }

  async function playRound(signal: AbortSignal): Promise<void> {
    const isStopping = journal.record.stopAfter !== undefined;
    if (!isStopping && !isLoading) await whenSettled(pageAgent(), signal);
    const tools = await listPageTools(pageAgent());
    if (signal.aborted || isClosed) return;
    wantsRun = false;
    clearTimeout(timer);
    try {
      const pendingIds = await run(tools, signal);
      failures = 0;
      await runCalls(pendingIds, tools, signal);
    } catch {
      // The run goes on without us, so what has been shown may now have gaps.
      needsSnapshot = true;
      if (signal.aborted) return;
      connection = "reconnecting";
      const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
      if (!isClosed) timer = setTimeout(wake, delay * (1 + Math.random() / 2));
    }
  }

  async function run(tools: PageTool[], signal: AbortSignal): Promise<string[]> {
    const sent = journal.record;
    const isRetry = wantsRetry;
    let pendingIds: string[] = [];
    let isAccepted = false;
    let hasStanding = false;

    function take(event: RunEvent): void {
      transcript.apply(event);
      if (event.type === "RUN_ERROR") {
        error = { code: event.code, message: event.message };
        needsSnapshot ||= !hasStanding;
      } else if (event.type === "RUN_FINISHED") {
        error = standing?.stalled ? STALLED : undefined;
        if (event.outcome.type === "success") pendingIds = event.outcome.pendingToolCallIds ?? [];
      } else if (event.type !== "CUSTOM") return;
      else if (event.name === "webmcp.snapshot") needsSnapshot = isLoading = false;
      else if (event.name === "webmcp.diagnostics") event.value.forEach(warnOnce);
      else if (event.name === "webmcp.standing") {
        standing = event.value;
        hasStanding = true;
      } else if (event.name === "webmcp.accepted") {
        isAccepted = true;
        if (isRetry) wantsRetry = false;
        journal.confirm(sent);
      }
    }

    const webmcp = {
      profile,
      approvals,
      documentId: journal.documentId,
      inherits: sent.inherits,
      snapshot: needsSnapshot,
      position: standing?.position ?? 0,
      stop: sent.stopAfter !== undefined,
      retry: isRetry,
    };
    await sendRun(
      {
        threadId: sent.threadId,
        runId: randomId(),
        messages: wireMessages(sent),
        resume: sent.answers,
        tools: tools.map(toWireTool),
        forwardedProps: { webmcp },
      },
      {
        signal,
        onEvents(events) {
          if (signal.aborted || isClosed) return;
          connection = "connected";
          events.forEach(take);
          onChange();
        },
      },
    );
    isLoading = false;
    if (isAccepted && hasUnsent(journal.record)) wantsRun = true;
    // Nothing on the server watches the clock: a deadline is settled by coming back.
    const dueInMs = hasStanding ? standing?.settleInMs : undefined;
    if (dueInMs !== undefined && !isClosed) {
      const isWatching = pendingIds.length === 0 && !isAsking();
      timer = setTimeout(wake, Math.max(Math.min(dueInMs, isWatching ? WATCH_MS : 2 ** 30), 50));
    }
    return pendingIds;
  }

  /** In order, because one call can change the page under the next. */
  async function runCalls(ids: string[], offered: PageTool[], signal: AbortSignal): Promise<void> {
    for (const [index, id] of ids.entries()) {
      const call = transcript.call(id);
      if (!call || startedIds.has(id)) continue;
      if (index > 0) await whenSettled(pageAgent(), signal);
      startedIds.add(id);
      const outcome = await runPageCall(call, {
        agent: pageAgent(),
        offered,
        signal,
        timeoutMs: standing?.toolCallTimeoutMs ?? 0,
        // All of a step's results travel in one frame, at up to six bytes a character.
        maxChars: Math.min(LIMITS.resultChars, Math.floor(LIMITS.chatFrameBytes / 8 / ids.length)),
        onStart() {
          if (isClosed) return false;
          runningId = id;
          journal.setOutcome(id, STARTED);
          return true;
        },
        onLateOutcome(late) {
          journal.setOutcome(id, late);
          wake();
        },
      });
      runningId = undefined;
      // A late outcome may have overtaken this one.
      if ((journal.record.calls[id] ?? STARTED) === STARTED) journal.setOutcome(id, outcome);
      wantsRun = true;
      onChange();
    }
  }

  const view = () => transcript.view(journal.record, runningId);
  const isAsking = (items = view()) =>
    items.some((it) => it.kind === "call" && it.state === "asking");

  function proceed(change: Parameters<Journal["change"]>[0]): void {
    error = undefined;
    isLoading = false;
    journal.change(change);
    wake();
  }

  return {
    start() {
      if (needsSnapshot) wake();
    },

    state(): ChatState {
      const items = view();
      const isOffline = connection === "reconnecting";
      const hasOpenCall = items.some((item) => item.kind === "call" && item.state !== "done");
      const isStoppedOffline = isOffline && journal.record.stopAfter !== undefined;
      const isWorking = !isStoppedOffline && (round || isOffline || (hasOpenCall && !error));
      const busy = isAsking(items) ? "asking" : isWorking ? "working" : "idle";
      const activity = isLoading ? "loading" : busy;
      return { threadId: journal.record.threadId, items, activity, connection, error };
    },

    send(text: string): boolean {
      if (!text.trim()) return false;
      if (text.length > LIMITS.messageChars) {
        const message = `A message can have at most ${LIMITS.messageChars} characters.`;
        error = { code: "too_large", message };
        onChange();
        return false;
      }
      const message = { kind: "user", id: randomId(), text } as const;
      proceed({ isStarted: true, messages: [...journal.record.messages, message] });
      return true;
    },

    answer(interruptId: string, decision: Decision): void {
      const { answers } = journal.record;
      if (answers.some((answer) => answer.interruptId === interruptId)) return;
      const forChat = decision === "allow-for-chat";
      const payload = { approved: forChat || decision === "allow", forChat };
      proceed({ answers: [...answers, { interruptId, status: "resolved", payload }] });
    },

    stop(): void {
      if (!journal.record.isStarted) return;
      round?.abort();
      proceed({ stopAfter: journal.record.messages.length });
    },

    retry(): void {
      wantsRetry = true;
      proceed({});
    },

    /** Starts nothing more. A tool that is running is left to finish, unless told otherwise. */
    close({ signalTool = false } = {}): void {
      isClosed = true;
      clearTimeout(timer);
      if (signalTool || !runningId) round?.abort();
    },
  };
}
