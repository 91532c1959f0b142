import type { Outcome, PageTool } from "@x/webmcp-core";

/** Lists and runs every tool on the page, whoever registered it. */
export interface PageAgent {
  /** The tools as plain JSON, sorted by frame and name. Empty where the page has no WebMCP. */
  listTools(options?: ListOptions): Promise<PageTool[]>;
  /**
   * Validates the input and runs the tool. It never rejects. An abort ends the call at once:
   * `not-run` if the tool had not started, else `unknown`.
   */
  callTool(
    tool: Pick<PageTool, "name" | "frame">,
    input: unknown,
    options?: CallOptions,
  ): Promise<Outcome>;
  /** Calls the listener when the tools change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /**
   * Resolves once the page has loaded, no navigation is announced or under way, and its tools
   * have stopped changing. A page that is leaving never resolves it.
   */
  settled(): Promise<void>;
}

export interface ListOptions {
  /** `false` leaves out the tools that `connectServerTools` registered. */
  serverTools?: boolean;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Receives the real outcome when a tool finishes after its call ended as `unknown`. */
  onLateOutcome?(outcome: Outcome): void;
}
