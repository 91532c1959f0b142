import type { SharedV4ProviderMetadata } from "@ai-sdk/provider";
import type { Approval, CallView, ChatError, Outcome } from "@x/webmcp-core";

/** The version of the stored shapes in this file. */
export const THREAD_FORMAT = 1;

/** Clients choose thread ids, so an id means something only together with its owner. */
export interface ThreadKey {
  owner: string;
  id: string;
}

/** The small part of a thread that changes. Times are epoch milliseconds. */
export interface ThreadHead extends ThreadKey {
  format: number;
  /** New with every commit and never reused, so a thread made again cannot pass for the old one. */
  version: string;
  profile: string;
  title: string;
  createdAt: number;
  updatedAt: number;
  expiresAt: number;
  /** How many entries the log holds. */
  length: number;
  /** The first entry that the model still sees. */
  contextStart: number;
  /** The latest user messages, to tell a new one from a repeat. */
  messageIds: string[];

  /** The model owes the user an answer. */
  owesAnswer: boolean;
  /** Model steps in this turn, across runs. */
  steps: number;
  /** Holds the turn until a retry or a new message. */
  error?: ChatError;
  /** The run, and its document, that the turn goes on in. */
  driver?: { runner: string; documentId?: string };
  /** Held while a run works. Only its holder calls the model or a server tool. */
  lease?: { runner: string; until: number; stop?: boolean };

  /** The latest step's calls that have no result yet. */
  calls: OpenCall[];
  /** Calls that ended as `unknown`. Each still takes one late result. */
  unanswered: OpenCall[];
  /** Tools that may have taken effect unseen. Calling one again asks the user. */
  doubted: string[];
  /** Untrusted text has entered the thread. */
  tainted: boolean;
  /** The user chose "Allow for this chat". */
  writesAllowed: boolean;
}

export type CallRecord = Omit<CallView, "kind" | "state" | "approval" | "outcome">;

export interface OpenCall {
  record: CallRecord;
  /** The tool's origin and definition when the model called it. No other tool runs in its place. */
  definition: string;
  readOnly: boolean;
  untrusted: boolean;
  state: "queued" | "asking" | "running";
  /** Absent while the server runs it: the lease covers that. */
  deadline?: number;
  approval?: Approval;
  /** The run that sent a page call, and the one document that may run it. */
  sentBy?: ThreadHead["driver"];
}

export type LogEntry = UserEntry | AssistantEntry | ResultEntry;

export interface UserEntry {
  role: "user";
  id: string;
  text: string;
}

export interface AssistantEntry {
  role: "assistant";
  id: string;
  parts: AssistantPart[];
  /** A digest of the instructions and tools that signed reasoning was written under. */
  setting?: string;
}

/** What the model said, as its provider needs it back. */
export type AssistantPart = { metadata?: SharedV4ProviderMetadata } & (
  | { type: "text" | "reasoning"; text: string }
  | { type: "call"; id: string; providerId: string; functionName: string; input: unknown }
);

export interface ResultEntry {
  role: "result";
  call: CallRecord;
  outcome: Outcome;
  /** Fences untrusted or late text. Stored, so that the prompt stays the same and cacheable. */
  nonce?: string;
  /** The real outcome of a call that had ended as `unknown`. */
  late?: boolean;
}

export function emptyThread(key: ThreadKey, profile: string, now: number): ThreadHead {
  return {
    ...key,
    format: THREAD_FORMAT,
    version: "",
    profile,
    title: "",
    createdAt: now,
    updatedAt: now,
    expiresAt: now,
    length: 0,
    contextStart: 0,
    messageIds: [],
    owesAnswer: false,
    steps: 0,
    calls: [],
    unanswered: [],
    doubted: [],
    tainted: false,
    writesAllowed: false,
  };
}
