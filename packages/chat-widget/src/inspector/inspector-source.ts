import { createPageAgent, detectRuntime, type Runtime, readPageConfig } from "@x/webmcp-browser";
import type { Outcome, PageTool } from "@x/webmcp-core";

/**
 * Where an inspector gets its tools.
 *
 * @example
 * inspector.source = { ...createPageAgent({ pageToolOrigins }), runtime: detectRuntime };
 */
export interface InspectorSource {
  /** The message of a rejection is shown. */
  listTools(): Promise<PageTool[]>;
  /** Validates the input and runs the tool. */
  callTool(
    tool: Pick<PageTool, "name" | "frame">,
    input: unknown,
    options?: { signal?: AbortSignal },
  ): Promise<Outcome>;
  /** Calls the listener when the tools change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Asked again with each list. */
  runtime(): Runtime | Promise<Runtime>;
}

export function createPageSource(): InspectorSource {
  const agent = createPageAgent({ pageToolOrigins: readPageConfig()?.pageToolOrigins });
  return { ...agent, runtime: detectRuntime };
}
