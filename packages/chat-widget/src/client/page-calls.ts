import type { PageAgent } from "@x/webmcp-browser";
import {
  type CallView,
  cutWithNote,
  LIMITS,
  nestsDeeperThan,
  type Outcome,
  type PageTool,
} from "@x/webmcp-core";
import { warnOnce } from "./warn-once.ts";

const NOT_RUN: Outcome = {
  status: "not-run",
  text: "The tool changed or went away before it ran.",
};

/** Resolves when the page is still, or as soon as the signal aborts. A leaving page never is. */
export function whenSettled(agent: PageAgent | null, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    if (!agent || signal.aborted) return resolve(undefined);
    signal.addEventListener("abort", resolve);
    agent.settled().then(resolve, resolve);
  });
}

/** The page's own tools. The server's are left out, since the chat runs those on the server. */
export async function listPageTools(agent: PageAgent | null): Promise<PageTool[]> {
  const tools = (await agent?.listTools({ serverTools: false }).catch(() => [])) ?? [];
  // The server checks each tool, but one enormous tool must not sink the whole frame.
  return tools.filter((tool) => {
    const isEnormous =
      nestsDeeperThan(tool.inputSchema, LIMITS.toolSchemaDepth) ||
      JSON.stringify(tool).length > 2 * LIMITS.toolSchemaBytes;
    if (isEnormous) warnOnce(`The page tool "${tool.name}" is left out: it is too large or deep.`);
    return !isEnormous;
  });
}

interface Options {
  agent: PageAgent | null;
  /** The tools that the server checked the call against. */
  offered: PageTool[];
  timeoutMs: number;
  maxChars: number;
  signal: AbortSignal;
  /** Called right before the tool starts. `false` holds it back. */
  onStart(): boolean;
  onLateOutcome(outcome: Outcome): void;
}

/** Runs a call, if its tool is still exactly the one that the model and the user saw. */
export async function runPageCall(call: CallView, options: Options): Promise<Outcome> {
  const { agent, offered, timeoutMs, maxChars, signal, onStart, onLateOutcome } = options;
  const definitionIn = (tools: PageTool[]) =>
    JSON.stringify(tools.find(({ name, frame }) => name === call.name && frame === call.frame));
  const seen = definitionIn(offered);
  if (!agent || !seen || definitionIn(await listPageTools(agent)) !== seen) return NOT_RUN;
  if (signal.aborted || !onStart())
    return { status: "not-run", text: "The user stopped the turn." };

  const cut = (outcome: Outcome) => ({ ...outcome, text: cutWithNote(outcome.text, maxChars) });
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  const outcome = await agent.callTool(call, structuredClone(call.input), {
    signal: AbortSignal.any([signal, timeout.signal]),
    onLateOutcome: (late) => onLateOutcome(cut(late)),
  });
  clearTimeout(timer);
  return cut(outcome);
}
