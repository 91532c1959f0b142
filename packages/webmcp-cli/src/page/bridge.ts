// Runs first in every document of the tab. It is how the session sees a polyfill's tools.

import { createPageAgent, onNavigationAnnounced, type PageAgent } from "@x/webmcp-browser";
import { coalesce } from "@x/webmcp-core";
import type { Runtime } from "../protocol/response.ts";
import {
  BRIDGE_GLOBAL,
  type Bridge,
  type BridgeReport,
  REPORT_BINDING,
} from "./bridge-contract.ts";

const running = new Map<string, AbortController>();
const searching = new AbortController();
let lazyAgent: PageAgent | undefined;
let watched: { context: unknown; stop(): void } | undefined;
let reporting: Promise<void> | undefined;

function agent() {
  lazyAgent ??= createPageAgent();
  return lazyAgent;
}

function report(message: BridgeReport) {
  Reflect.get(window, REPORT_BINDING)?.(JSON.stringify(message));
}

function runtime(): Runtime {
  const context = Reflect.get(document, "modelContext");
  if (!context) return "missing";
  // Any polyfill, marked or not, has to replace or shadow the browser's own getter.
  const getter = Object.getOwnPropertyDescriptor(Document.prototype, "modelContext")?.get;
  const isNative = String(getter).includes("[native code]") && getter?.call(document) === context;
  return isNative ? "native" : "polyfill";
}

/** `toolchange` fires once for each tool, and a burst of them needs only one more listing. */
const listAndReport = coalesce(async () => {
  try {
    // Each frame has a bridge of its own.
    const tools = (await agent().listTools()).filter((tool) => !tool.frame);
    report({ kind: "tools", runtime: runtime(), tools });
  } catch {
    report({ kind: "failed" });
  }
});

function reportTools() {
  reporting = listAndReport();
}

async function look(evenNative = false) {
  const found = runtime();
  const context = Reflect.get(document, "modelContext");
  if (found !== "missing") searching.abort();
  const isOurs = found === "polyfill" || (found === "native" && evenNative);
  if (isOurs && watched?.context !== context) {
    watched?.stop();
    watched = { context, stop: agent().subscribe(reportTools) };
    reportTools();
  } else if (isOurs && evenNative) reportTools();
  await reporting;
  return found;
}

const bridge: Bridge = {
  look,
  async settled() {
    await agent().settled();
    await look();
  },
  async call(id, name, input) {
    const controller = new AbortController();
    running.set(id, controller);
    const outcome = await agent().callTool({ name }, input, { signal: controller.signal });
    running.delete(id);
    await reporting;
    return outcome;
  },
  cancel: (id) => running.get(id)?.abort(),
};
Object.defineProperty(window, BRIDGE_GLOBAL, { value: bridge, configurable: true });

onNavigationAnnounced(() => report({ kind: "navigating" }));

// No event tells of a polyfill, so look whenever a script may just have run.
const lookAgain = () => void look();
addEventListener("DOMContentLoaded", lookAgain);
addEventListener("load", lookAgain);
document.addEventListener("load", lookAgain, { capture: true });
// Not `runtime()`: reading the getter this early can leave a frame's WebMCP dead in Chromium 156.
if (!("modelContext" in document)) {
  const mutations = new MutationObserver(lookAgain);
  mutations.observe(document, { childList: true, subtree: true });
  const downloads = new PerformanceObserver(() => setTimeout(lookAgain, 50));
  downloads.observe({ type: "resource" });
  searching.signal.addEventListener("abort", () => {
    mutations.disconnect();
    downloads.disconnect();
  });
}
