import type { PageAgent } from "@x/webmcp-browser";
import type { ChatError, PageConfig, ThreadItem, ThreadSummary } from "@x/webmcp-core";

export interface ChatClientOptions {
  /** From the server's `pageConfig` or `GET {prefix}/config`. */
  config: PageConfig;
  /** Default: `"default"`. */
  profile?: string;
  /** The page's tools. Default: a page agent for `config.pageToolOrigins`. `null` for none. */
  pageAgent?: PageAgent | null;
  /** Default: `"auto"`, a WebSocket that falls back to SSE. */
  transport?: "auto" | "sse";
  /** `false` when your interface cannot show Allow and Deny. */
  approvals?: boolean;
}

/** Immutable. An item that did not change keeps its identity from one snapshot to the next. */
export interface ChatState {
  threadId: string;
  items: readonly ThreadItem[];
  /**
   * - `loading`: fetching an existing thread's transcript.
   * - `working`: the model or a tool is running, and Stop applies.
   * - `asking`: a call waits for Allow or Deny.
   */
  activity: "idle" | "loading" | "working" | "asking";
  connection: "idle" | "connected" | "reconnecting" | "signed-out";
  /** Why the turn ended early. `retry()` goes on with it. */
  error?: ChatError;
}

export type Decision = "allow" | "allow-for-chat" | "deny";

/** A chat without an interface. It picks up the tab's thread, and an unfinished turn, by itself. */
export interface ChatClient {
  getSnapshot(): ChatState;
  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** `false` when the text is blank or too long (then `error` says so): keep it in the text box. */
  send(text: string): boolean;
  answer(approvalId: string, decision: Decision): void;
  stop(): void;
  retry(): void;
  newThread(): void;
  openThread(threadId: string): void;
  listThreads(): Promise<ThreadSummary[]>;
  deleteThread(threadId: string): Promise<void>;
  /** Changes where the page's tools come from. `null` clears them. */
  setPageAgent(pageAgent: PageAgent | null): void;
  /** Lets go of the connection and the thread, which another client in this tab can pick up. */
  close(): void;
  /** For sign-out: closes, and erases everything that the chat keeps in this tab. */
  disconnect(): void;
}
