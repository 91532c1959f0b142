import type { JsonObject, ToolDescriptor } from "../tool/descriptor.ts";
import type { Outcome } from "../tool/outcome.ts";
import type { RunEvent } from "./run-event.ts";
import type { ThreadSummary } from "./thread-view.ts";

/** Whoever is signed in. An app's own user type adds what its tools need. */
export interface User {
  id: string;
}

/** The port through which a server drives a chat. `createChatAgent` implements it. */
export interface ChatService<TUser extends User = User> {
  /** Emits one whole AG-UI run, and resolves after its terminal event. It never rejects. */
  run(request: RunRequest<TUser>): Promise<void>;
  listThreads(user: TUser): Promise<ThreadSummary[]>;
  /** `false` when the user has no such thread. */
  deleteThread(user: TUser, threadId: string): Promise<boolean>;
}

export interface RunRequest<TUser extends User = User> {
  user: TUser;
  /**
   * The client's JSON. The chat checks all of it but the two ids. It checks a `tools` array once,
   * so pass the same array again while a tab's tools stay the same.
   */
  input: JsonObject & { threadId: string; runId: string };
  /** The server tools that this user may call: those named, in any case, or all the exposed ones. */
  serverTools(selection: readonly string[] | "exposed"): Promise<ServerTool[]>;
  /** Never throws, and drops events once the client is gone. */
  emit(event: RunEvent): void;
  /** Aborts when the client is gone. The run stops waiting for others then, but not working. */
  disconnected?: AbortSignal;
  /** Receives what went wrong on the server, for the log. */
  onError(error: unknown): void;
}

export interface ServerTool {
  /** The same object for as long as the tool is the same, so that work on it can be cached. */
  descriptor: ToolDescriptor;
  /** Checks access again, validates the input and runs the tool. It never rejects. */
  call(input: JsonObject, options: ServerCallOptions): Promise<Outcome>;
}

export interface ServerCallOptions {
  callId: string;
  /** Signals the tool. The call then ends at once: `not-run` if it had not started, else `unknown`. */
  signal?: AbortSignal;
  /** Receives the real outcome when a tool finishes after its call ended as `unknown`. */
  onLateOutcome?(outcome: Outcome): void;
}
