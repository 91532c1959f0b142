import type { PageAgent } from "@x/webmcp-browser";
import {
  type CallView,
  LIMITS,
  type Outcome,
  type PageTool,
  type ThreadStanding,
} from "@x/webmcp-core";
import type { Journal } from "./journal.ts";
import { runPageCall, whenSettled } from "./page-calls.ts";

const STARTED: Outcome = {
  status: "unknown",
  text: "The page changed while the tool was running.",
};

interface Options {
  journal: Journal;
  pageAgent(): PageAgent | null;
  /** `false` once this document may start nothing more. */
  mayStart(): boolean;
  /** The journal has a new outcome for the server. */
  onOutcome(): void;
}

/** What a run ended with, and the tools that it was given. */
interface Step {
  calls: CallView[];
  standing: ThreadStanding;
  offered: PageTool[];
}

/** Runs each call id once in this document, and writes it into the journal before it starts. */
export function createCallRunner({ journal, pageAgent, mayStart, onOutcome }: Options) {
  const startedIds = new Set<string>();
  let runningId: string | undefined;

  /** In order, because one call can change the page under the next. */
  async function run({ calls, standing, offered }: Step, signal: AbortSignal): Promise<void> {
    // All of a step's results travel in one frame, at up to six bytes a character.
    const share = Math.floor(LIMITS.chatFrameBytes / 8 / calls.length);
    for (const [index, call] of calls.entries()) {
      const { id } = call;
      if (startedIds.has(id)) continue;
      if (index > 0) await whenSettled(pageAgent(), signal);
      startedIds.add(id);
      const outcome = await runPageCall(call, {
        agent: pageAgent(),
        offered: standing.outdatedCallIds?.includes(id) ? [] : offered,
        signal,
        timeoutMs: standing.toolCallTimeoutMs,
        maxChars: Math.min(LIMITS.resultChars, share),
        onStart() {
          if (!mayStart()) return false;
          runningId = id;
          journal.setOutcome(id, STARTED);
          return true;
        },
        onLateOutcome(late) {
          journal.setOutcome(id, late);
          onOutcome();
        },
      });
      runningId = undefined;
      // A late outcome may have overtaken this one.
      if ((journal.record.calls[id] ?? STARTED) === STARTED) journal.setOutcome(id, outcome);
      onOutcome();
    }
  }

  return { run, runningId: () => runningId };
}
