import type { JsonObject, Outcome, PageTool } from "@x/webmcp-core";
import type { Runtime } from "../protocol/response.ts";

/** The global function through which a document reports, as JSON text. */
export const REPORT_BINDING = "__webmcpReport";
/** The global that holds a document's `Bridge`. */
export const BRIDGE_GLOBAL = "__webmcpBridge";

/** What the session can ask of each document. */
export interface Bridge {
  /**
   * Starts reporting tools if a polyfill has appeared, and resolves once they are reported.
   * `evenNative` is for native tools that the protocol's WebMCP domain does not announce.
   */
  look(evenNative: boolean): Promise<Runtime>;
  settled(): Promise<void>;

  call(id: string, name: string, input: JsonObject): Promise<Outcome>;
  cancel(id: string): void;
}

export type BridgeReport =
  | { kind: "tools"; runtime: Runtime; tools: PageTool[] }
  | { kind: "failed" }
  | { kind: "navigating" };
