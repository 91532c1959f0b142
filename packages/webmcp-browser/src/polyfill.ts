import { initializeWebMCPPolyfill } from "@mcp-b/webmcp-polyfill";
import { requireModelContext } from "./runtime/require-model-context.ts";

/**
 * Gives the page a `document.modelContext` where the browser has none. It leaves a native one, or
 * a polyfill that is already there, alone, and does nothing on a server.
 *
 * @example
 * installPolyfill();
 * await registerTools(tools);
 */
export function installPolyfill(): void {
  initializeWebMCPPolyfill();
  requireModelContext();
}
