import type { Outcome } from "../tool/outcome.ts";

/** A question that waits for Allow or Deny. */
export interface Approval {
  id: string;
  /** Epoch milliseconds. */
  expiresAt: number;
  /**
   * - `consequential`: the tool may do something that is hard to undo.
   * - `unverified`: the tool has no annotations, or untrusted text has entered the chat. Only
   *   this kind offers "Allow for this chat".
   * - `retry`: an earlier call of this tool ended as `unknown`.
   * - `policy`: the profile's `approve` asked.
   */
  reason: "consequential" | "unverified" | "retry" | "policy";
}

export interface MessageView {
  kind: "user" | "assistant";
  id: string;
  text: string;
}

/** One tool call, as a chat shows it. It has an `outcome` exactly when its `state` is `done`. */
export interface CallView {
  kind: "call";
  id: string;
  name: string;
  title?: string;
  origin?: string;
  frame?: string;
  runsOn: "page" | "server";
  /** The arguments exactly as the tool gets them. */
  input: unknown;
  state: "queued" | "asking" | "running" | "done";
  approval?: Approval;
  outcome?: Outcome;
}

export type ThreadItem = MessageView | CallView;

export interface ChatError {
  code: string;
  /** Written for the user. */
  message: string;
}

/** Where a thread stands when a run ends. */
export interface ThreadStanding {
  /** How much of the thread the client has now seen. */
  position: number;
  /** The model still owes an answer, and nothing will bring it but a retry. */
  stalled: boolean;
  /** Milliseconds until an open call or approval runs out, which the next run then settles. */
  settleInMs?: number;
  /** How long the tab lets a page tool run. */
  toolCallTimeoutMs: number;
  /** Calls that go out again, but whose tool has changed since. They must not start now. */
  outdatedCallIds?: string[];
}

export interface ThreadSummary {
  id: string;
  /** The start of the first message. */
  title: string;
  profile: string;
  /** Epoch milliseconds. */
  updatedAt: number;
}
