import type { JsonObject, Outcome, User } from "@x/webmcp-core";
import { takeStep } from "../model/take-step.ts";
import { absorbInput } from "../thread/absorb-input.ts";
import { advance } from "../thread/advance.ts";
import { settleDeadlines } from "../thread/deadlines.ts";
import { takeReport } from "../thread/ledger.ts";
import { recordStep, type Step } from "../thread/record-step.ts";
import type { OpenCall } from "../thread/thread.ts";
import type { ClientInput } from "./client-input.ts";
import { holdLease } from "./hold-lease.ts";
import { pause } from "./pause.ts";
import type { RunContext } from "./run-context.ts";

// How often a run looks at a thread that another node is working on.
const POLL_MS = 200;

interface Client {
  input: ClientInput;
  disconnected?: AbortSignal;
  onAccepted(): void;
}

/** Works on the thread until it is done or waits for a browser. Each round stores first, then acts. */
export async function driveTurn<TUser extends User>(
  run: RunContext<TUser>,
  { input, disconnected, onAccepted }: Client,
): Promise<void> {
  const { thread, runner, settings } = run;
  let isAccepted = false;
  let step: Step | undefined;
  for (;;) {
    const { work, accepted } = await thread.update((draft) => {
      if (step) recordStep(draft, step, run);
      settleDeadlines(draft, runner);
      const accepted = !isAccepted && absorbInput(draft, input, { runner, ...settings });
      return { work: advance(draft, run), accepted };
    });
    if (step) run.channel.endText();
    step = undefined;
    if (accepted) onAccepted();
    isAccepted ||= accepted;

    if (work === "end") return;
    if (work === "step") step = await holdLease(run, (work) => takeStep(run, work));
    else if (work !== "wait") {
      await holdLease(run, ({ signal }) => Promise.all(work.map((c) => runCall(run, c, signal))));
    } else {
      // The driver stays even so: the lease is handed to it, and a disconnect is not a Stop.
      const isNeeded = !isAccepted || thread.head.driver?.runner === runner;
      if (disconnected?.aborted && !isNeeded) return;
      const wake = new AbortController();
      run.onForeignCommit = () => wake.abort();
      await pause(POLL_MS, wake.signal);
      await thread.refresh();
    }
  }
}

async function runCall<TUser extends User>(
  { catalog, thread, settings, onError }: RunContext<TUser>,
  { record }: OpenCall,
  signal: AbortSignal,
): Promise<void> {
  const callId = record.id;
  const store = (outcome: Outcome) =>
    thread.update((draft) =>
      takeReport(draft, { callId, runsOn: "server", outcome }, settings.maxResultChars),
    );
  // `advance` has just found this tool.
  const outcome = await catalog.find(record)?.call?.(record.input as JsonObject, {
    callId,
    signal,
    onLateOutcome: (late) =>
      void thread
        .refresh()
        .then(() => store(late))
        .catch(onError),
  });
  if (outcome) await store(outcome);
}
