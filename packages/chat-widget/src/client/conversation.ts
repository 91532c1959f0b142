import type { PageAgent } from "@x/webmcp-browser";
import {
  type ChatError,
  LIMITS,
  type PageTool,
  type RunEvent,
  type RunInput,
  randomId,
  type ThreadStanding,
  toWireTool,
} from "@x/webmcp-core";
import { createCallRunner } from "./call-runner.ts";
import type { ChatState, Decision } from "./chat-client-port.ts";
import { hasUnsent, type Journal, type JournalRecord, wireMessages } from "./journal.ts";
import { listPageTools, whenSettled } from "./page-calls.ts";
import { createRounds } from "./rounds.ts";
import { createTranscript } from "./transcript.ts";
import type { SendRun } from "./transport/transport.ts";
import { warnOnce } from "./warn-once.ts";

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 5_000;
// How often a tab looks at a thread whose calls another tab is running.
const WATCH_MS = 2_000;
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

/** One document's part in one thread: sends the journal, runs the calls that come back, repeats. */
export function createConversation(options: Options) {
  const { journal, profile, approvals, sendRun, pageAgent, onChange } = options;
  const transcript = createTranscript();
  const rounds = createRounds(playRound, onChange);
  const mayStart = () => !rounds.isClosed();
  const runner = createCallRunner({ journal, pageAgent, mayStart, onOutcome: rounds.wake });
  let position = 0;
  let needsSnapshot = journal.record.isStarted === true;
  let isLoading = needsSnapshot && !options.isResuming;
  let isOnlooker = journal.record.inherits.length === 0;
  let connection: ChatState["connection"] = "idle";
  let error: ChatError | undefined;
  let wantsRetry = false;
  let failures = 0;

  async function playRound(signal: AbortSignal): Promise<void> {
    const isStopping = journal.record.stopAfter !== undefined;
    if (!isStopping && !isLoading) await whenSettled(pageAgent(), signal);
    const offered = await listPageTools(pageAgent());
    if (signal.aborted || rounds.isClosed()) return;
    rounds.markServed();
    try {
      const { pendingIds, standing } = await run(offered, signal);
      failures = 0;
      if (!standing) return;
      // Nothing on the server watches the clock: a deadline is settled by coming back.
      if (standing.settleInMs !== undefined) {
        const isWatching = pendingIds.length === 0 && !isAsking();
        const dueInMs = Math.max(standing.settleInMs, 50);
        rounds.wakeIn(isWatching ? Math.min(dueInMs, WATCH_MS) : dueInMs);
      }
      const calls = pendingIds.flatMap((id) => transcript.call(id) ?? []);
      await runner.run({ calls, standing, offered }, signal);
    } catch {
      // The run goes on without us, so what has been shown may now have gaps.
      needsSnapshot = true;
      if (signal.aborted) return;
      connection = "reconnecting";
      const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
      rounds.wakeIn(delay * (1 + Math.random() / 2));
    }
  }

  function inputOf(record: JournalRecord, tools: PageTool[]): RunInput {
    const webmcp = {
      profile,
      approvals,
      documentId: journal.documentId,
      inherits: record.inherits,
      snapshot: needsSnapshot,
      position,
      stop: record.stopAfter !== undefined,
      retry: wantsRetry,
    };
    return {
      threadId: record.threadId,
      runId: randomId(),
      messages: wireMessages(record),
      resume: record.answers,
      tools: tools.map(toWireTool),
      forwardedProps: { webmcp },
    };
  }

  /** Sends the journal and follows the run. One that is refused ends without a `standing`. */
  async function run(tools: PageTool[], signal: AbortSignal) {
    const sent = journal.record;
    const isRetry = wantsRetry;
    let pendingIds: string[] = [];
    let standing = undefined as ThreadStanding | undefined;

    function take(event: RunEvent): void {
      transcript.apply(event);
      if (event.type === "RUN_ERROR") {
        error = { code: event.code, message: event.message };
        needsSnapshot ||= !standing;
      } else if (event.type === "RUN_FINISHED") {
        error = standing?.stalled ? STALLED : undefined;
        if (event.outcome.type === "success") pendingIds = event.outcome.pendingToolCallIds ?? [];
      } else if (event.type !== "CUSTOM") return;
      else if (event.name === "webmcp.snapshot") needsSnapshot = isLoading = false;
      else if (event.name === "webmcp.diagnostics") event.value.forEach(warnOnce);
      else if (event.name === "webmcp.standing") {
        standing = event.value;
        position = standing.position;
      } else if (event.name === "webmcp.accepted") {
        if (isRetry) wantsRetry = false;
        journal.confirm(sent);
        if (hasUnsent(journal.record)) rounds.wake();
      }
    }

    await sendRun(inputOf(sent, tools), {
      signal,
      onEvents(events) {
        if (signal.aborted || rounds.isClosed()) return;
        connection = "connected";
        events.forEach(take);
        onChange();
      },
    });
    isLoading = false;
    return { pendingIds, standing };
  }

  const view = () => transcript.view(journal.record, runner.runningId());
  const isAsking = (items = view()) =>
    items.some((it) => it.kind === "call" && it.state === "asking");

  function proceed(change: Partial<JournalRecord>): void {
    error = undefined;
    isLoading = isOnlooker = false;
    journal.change(change);
    rounds.wake();
  }

  return {
    start() {
      if (needsSnapshot) rounds.wake();
    },

    state(): ChatState {
      const items = view();
      const isOffline = connection === "reconnecting";
      const hasOpenCall = items.some((item) => item.kind === "call" && item.state !== "done");
      const isStoppedOffline = isOffline && journal.record.stopAfter !== undefined;
      const isWorking =
        !isStoppedOffline && (rounds.isPlaying() || isOffline || (hasOpenCall && !error));
      const busy = isAsking(items) ? "asking" : isWorking ? "working" : "idle";
      const activity = isLoading ? "loading" : busy;
      return { threadId: journal.record.threadId, items, activity, connection, error };
    },

    /** It has only watched, as a duplicated tab does, so any turn under way is another tab's. */
    isOnlooker: () => isOnlooker,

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
      rounds.abort();
      proceed({ stopAfter: journal.record.messages.length });
    },

    retry(): void {
      wantsRetry = true;
      proceed({});
    },

    /** Starts nothing more. A tool that is running is left to finish, unless told otherwise. */
    close({ signalTool = false } = {}): void {
      rounds.close();
      if (signalTool || !runner.runningId()) rounds.abort();
    },
  };
}
