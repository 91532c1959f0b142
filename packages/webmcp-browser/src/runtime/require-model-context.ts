import { pageState } from "../page/page-state.ts";
import { lacksAgentCluster, type ModelContext, modelContextOf } from "./model-context.ts";

/** This page's WebMCP. Where there is none, the console is told why, once. */
export function requireModelContext(): ModelContext | undefined {
  if (typeof window === "undefined") return undefined;
  const context = modelContextOf(window);
  const state = pageState();
  if (!context && !state.explainedMissing) {
    state.explainedMissing = true;
    console.warn(`WebMCP is not available: ${whyMissing()}`);
  }
  return context;
}

function whyMissing(): string {
  if (!isSecureContext) return "it needs a secure context. Serve the page over HTTPS or localhost.";
  if (lacksAgentCluster(window)) return 'serve the page with "Origin-Agent-Cluster: ?1".';
  return "this browser has no document.modelContext. Install the polyfill first.";
}
