import type { JsonObject, ToolAnnotations } from "@x/webmcp-core";

/** A tool as `getTools()` describes it. */
export interface RuntimeTool {
  name: string;
  title?: string;
  description: string;
  /** Text, an object or absent, by browser version. */
  inputSchema?: unknown;
  annotations?: ToolAnnotations | null;
  origin: string;
  /** The registering document's window. Chromium calls it `window`, and later drafts `source`. */
  window?: Window;
  source?: Window | null;
}

interface RuntimeDefinition extends Omit<RuntimeTool, "origin"> {
  execute(input: JsonObject, options?: { signal?: AbortSignal }): unknown;
}

/** Some agents' browsers offer `registerTool` and nothing else. */
export interface ModelContext extends Partial<EventTarget> {
  registerTool(
    tool: RuntimeDefinition,
    options: { signal?: AbortSignal; exposedTo?: string[] },
  ): Promise<void>;
  getTools?(options?: { fromOrigins: string[] }): Promise<RuntimeTool[]>;
  executeTool?(
    tool: RuntimeTool,
    input: object,
    options: { signal: AbortSignal },
  ): Promise<string | null>;
  __isWebMCPPolyfill?: boolean;
  /** Set by this package's patch to the polyfill. */
  __keepsAllHints?: boolean;
}

export type Runtime = "native" | "polyfill" | "missing";

/** A same-origin window's WebMCP, where it has one that works. */
export function modelContextOf(view: Window): ModelContext | undefined {
  const context: ModelContext | undefined = Reflect.get(view.document, "modelContext");
  if (typeof context?.registerTool !== "function") return undefined;
  return context.__isWebMCPPolyfill && lacksAgentCluster(view) ? undefined : context;
}

/** Without an origin-keyed agent cluster, the polyfill's every method rejects with an empty error. */
export function lacksAgentCluster(view: Window): boolean {
  return view.originAgentCluster === false && view.location.protocol !== "file:";
}

/**
 * What provides `document.modelContext` in this page. On a server it is `"missing"`.
 *
 * @example
 * if (detectRuntime() !== "native") note.textContent = "Partner tools need native WebMCP.";
 */
export function detectRuntime(): Runtime {
  const context = typeof window === "undefined" ? undefined : modelContextOf(window);
  if (!context) return "missing";
  return context.__isWebMCPPolyfill ? "polyfill" : "native";
}
