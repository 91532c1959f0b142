import {
  type ApprovalAnswer,
  type MessageView,
  type Outcome,
  type RunInput,
  randomId,
} from "@x/webmcp-core";
import type { TabSlot } from "./tab-storage.ts";

/** What a tab knows and the server has not yet confirmed. */
export interface JournalRecord {
  threadId: string;
  /** The server may have this thread. */
  isStarted?: boolean;
  messages: MessageView[];
  answers: ApprovalAnswer[];
  /** Every call that was started. One that is still running has the outcome `unknown`. */
  calls: Record<string, Outcome>;
  /** Stop was pressed, after this many of the messages. */
  stopAfter?: number;
  /** The earlier documents whose calls are all in here. */
  inherits: string[];
  /** The mark: this document has left, and starts nothing more. */
  handedOverBy?: string;
}

export function emptyRecord(threadId = randomId()): JournalRecord {
  return { threadId, messages: [], answers: [], calls: {}, inherits: [] };
}

/**
 * The record that a new document starts from. Without the mark, this tab is a duplicate whose
 * original still answers for its calls, so it takes only what is safe to send twice.
 */
export function inheritRecord(stored: JournalRecord | undefined): JournalRecord {
  if (!stored) return emptyRecord();
  const { handedOverBy, ...record } = stored;
  if (handedOverBy) return { ...record, inherits: [...record.inherits, handedOverBy] };
  return {
    ...emptyRecord(record.threadId),
    isStarted: record.isStarted,
    messages: record.messages,
  };
}

export type Journal = ReturnType<typeof createJournal>;

export function createJournal(start: JournalRecord, slot: Pick<TabSlot<JournalRecord>, "write">) {
  // In memory only, because duplicating a tab copies its storage.
  const documentId = randomId();
  let record = start;
  let isAttached = true;

  function change(fields: Partial<JournalRecord>): void {
    record = { ...record, ...fields };
    if (!isAttached || slot.write(record)) return;
    // When storage is full, the outcomes are worth more than their texts.
    const text = "The result was too large to keep across a page change.";
    const calls = Object.entries(record.calls).map(([id, { status }]) => [id, { status, text }]);
    slot.write({ ...record, calls: Object.fromEntries(calls) });
  }
  change({});

  return {
    documentId,
    get record() {
      return record;
    },
    change,
    setOutcome: (id: string, outcome: Outcome) =>
      change({ calls: { ...record.calls, [id]: outcome } }),
    /** Forgets what the server has accepted of an earlier record, and keeps what came since. */
    confirm(sent: JournalRecord): void {
      const messages = record.messages.filter(
        (message) => !sendableMessages(sent).includes(message),
      );
      const confirmedCount = record.messages.length - messages.length;
      const calls = Object.entries(record.calls).filter(([id, now]) => sent.calls[id] !== now);
      const isStopNew = sent.stopAfter === undefined && record.stopAfter !== undefined;
      change({
        messages,
        answers: record.answers.filter((answer) => !sent.answers.includes(answer)),
        calls: Object.fromEntries(calls),
        stopAfter: isStopNew ? (record.stopAfter as number) - confirmedCount : undefined,
        inherits: [],
      });
    },
    /** Leaves the mark. The caller has made sure that this document starts nothing more. */
    handOver(): void {
      change({ handedOverBy: documentId });
      isAttached = false;
    },
    /** Writes nothing more: the slot is another thread's from now on. */
    detach(): void {
      isAttached = false;
    },
  };
}

/** A message typed after Stop waits, or the Stop would end its turn too. */
function sendableMessages({ messages, stopAfter }: JournalRecord): MessageView[] {
  return messages.slice(0, stopAfter);
}

export function hasUnsent({ messages, answers, calls, stopAfter }: JournalRecord): boolean {
  return (
    messages.length + answers.length + Object.keys(calls).length > 0 || stopAfter !== undefined
  );
}

export function wireMessages(record: JournalRecord): RunInput["messages"] {
  return [
    ...Object.entries(record.calls).map(([id, { text, ...webmcp }]) => ({
      role: "tool" as const,
      id,
      toolCallId: id,
      content: text,
      metadata: { webmcp },
    })),
    ...sendableMessages(record).map(({ id, text }) => ({
      role: "user" as const,
      id,
      content: text,
    })),
  ];
}
