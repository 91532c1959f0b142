import { compareText, type JsonObject, type Outcome, type PageTool } from "@x/webmcp-core";
import { watchNavigation } from "../page/navigation.ts";
import { createToolDescriber } from "./describe-tool.ts";
import { findTools } from "./find-tools.ts";
import type { CallOptions, PageAgent } from "./page-agent-port.ts";
import { readOrigins } from "./read-origins.ts";
import { checkInput, runTool } from "./run-tool.ts";
import { settled } from "./settled.ts";
import { watchTools } from "./watch-tools.ts";

export interface PageAgentOptions {
  /** The cross-origin frames whose tools may be used. They need native WebMCP. Default: none. */
  pageToolOrigins?: readonly string[];
}

type ToolAddress = Pick<PageTool, "name" | "frame">;

const CANCELLED: Outcome = { status: "not-run", text: "The call was cancelled before it started." };
const UNANSWERED: Outcome = {
  status: "unknown",
  text: "The tool started, but no answer came. Check whether it took effect before calling it again.",
};

/**
 * Lists and runs every tool on the page, whoever registered it.
 *
 * @example
 * const agent = createPageAgent();
 * const outcome = await agent.callTool({ name: "store.get_order" }, { id: "A-1001" });
 */
export function createPageAgent({ pageToolOrigins = [] }: PageAgentOptions = {}): PageAgent {
  const origins = readOrigins(pageToolOrigins);
  watchNavigation();

  async function find({ name, frame }: ToolAddress) {
    const tools = await findTools(origins);
    return tools.find((found) => found.tool.name === name && found.frame === (frame || undefined));
  }

  async function call(
    address: ToolAddress,
    input: unknown,
    signal: AbortSignal,
    onStart: () => void,
  ) {
    const found = await find(address);
    if (!found) return notOnPage(address);
    const checked = await checkInput(found, input);
    if (checked.invalid) return checked.invalid;
    if (signal.aborted) return CANCELLED;

    onStart();
    const outcome = await runTool(found, checked.value as JsonObject, signal);
    // A runtime also rejects when the tool, or its frame, goes away in mid-call.
    const wasCutOff = outcome?.status === "failed" && !found.registration && !(await find(address));
    return wasCutOff ? UNANSWERED : outcome;
  }

  return {
    async listTools({ serverTools = true } = {}) {
      return (await findTools(origins))
        .filter(({ registration }) => serverTools || !registration?.isServerTool)
        .map(createToolDescriber())
        .sort((a, b) => compareText(a.frame, b.frame) || compareText(a.name, b.name));
    },

    callTool(address, input, options: CallOptions = {}) {
      const { signal = new AbortController().signal, onLateOutcome } = options;
      if (signal.aborted) return Promise.resolve(CANCELLED);
      return new Promise((resolve) => {
        let started = false;
        const onAbort = () => resolve(started ? UNANSWERED : CANCELLED);
        signal.addEventListener("abort", onAbort);
        call(address, input, signal, () => (started = true))
          // A frame can navigate to another origin between two steps.
          .catch(() => (started ? UNANSWERED : notOnPage(address)))
          .then((outcome = UNANSWERED) => {
            signal.removeEventListener("abort", onAbort);
            if (!signal.aborted) resolve(outcome);
            else if (started && outcome.status !== "unknown") onLateOutcome?.(outcome);
          });
      });
    },

    subscribe(listener) {
      const subscription = new AbortController();
      watchTools(listener, subscription.signal);
      return () => subscription.abort();
    },

    settled,
  };
}

function notOnPage({ name }: ToolAddress): Outcome {
  return { status: "not-run", text: `The page that is open now has no tool "${name}".` };
}
