import type { Catalog } from "../catalog/catalog.ts";
import type { Settings } from "../profile/settings.ts";
import { GRACE_MS, stopTurn } from "./deadlines.ts";
import type { Draft } from "./draft.ts";
import { abandonCall, changeCall } from "./ledger.ts";
import type { OpenCall } from "./thread.ts";

/**
 * What a run does once the draft is stored: a model step, server calls, waiting for another run's
 * lease, or ending, because the thread is done or waits for a browser.
 */
export type Work = "step" | "wait" | "end" | OpenCall[];

interface Context {
  runner: string;
  documentId?: string;
  leaseMs: number;
  settings: Settings;
  catalog: Pick<Catalog, "find">;
}

/** Decides a run's next work, and marks it as begun, so that it is stored before it is done. */
export function advance(draft: Draft, context: Context): Work {
  const { head, now } = draft;
  const { runner, documentId, leaseMs } = context;
  if (head.lease && head.lease.runner !== runner) return "wait";
  if (head.lease?.stop) stopTurn(draft);

  // Two runs of one document can overlap. If the later one has died, the earlier takes over.
  const isOwnDocument = documentId !== undefined && head.driver?.documentId === documentId;
  if (!head.lease && head.owesAnswer && isOwnDocument && head.driver?.runner !== runner) {
    head.driver = { runner, documentId };
  }
  const { driver } = head;
  if (head.lease && head.owesAnswer && driver && driver.runner !== runner) {
    // A newer run knows the page as it is now. It is waiting for this lease.
    head.lease = { runner: driver.runner, until: now + leaseMs };
    return "wait";
  }
  const work = driver?.runner === runner ? nextWork(draft, context) : "end";
  head.lease = work === "end" ? undefined : { runner, until: now + leaseMs };
  return work;
}

function nextWork(draft: Draft, { catalog, settings }: Context): Work {
  const { head, now } = draft;
  const serverCalls = startCalls(draft, "server", catalog, () => ({ deadline: undefined }));
  if (serverCalls.length > 0) return serverCalls;

  // An AG-UI run ends either in an interrupt or in calls, so page calls wait for every answer.
  if (head.calls.some(({ state }) => state === "asking")) return "end";
  startCalls(draft, "page", catalog, (index) => ({
    sentBy: head.driver,
    // The tab runs them one after another.
    deadline: now + (index + 1) * settings.toolCallTimeoutMs + GRACE_MS,
  }));
  if (head.calls.length > 0 || !head.owesAnswer || head.error) return "end";

  if (head.steps >= settings.maxSteps) {
    const message = `The assistant paused after ${head.steps} steps. Retry to let it go on.`;
    head.error = { code: "step_limit", message };
    return "end";
  }
  head.steps++;
  return "step";
}

function startCalls(
  draft: Draft,
  runsOn: "page" | "server",
  catalog: Context["catalog"],
  changeFor: (index: number) => Partial<OpenCall>,
): OpenCall[] {
  const started: OpenCall[] = [];
  for (const call of draft.head.calls) {
    if (call.state !== "queued" || call.record.runsOn !== runsOn) continue;
    const tool = catalog.find(call.record);
    if (!tool) abandonCall(draft, call, "The tool is no longer available.");
    else if (JSON.stringify(tool.descriptor) !== call.definition) {
      abandonCall(draft, call, "The tool changed after it was called.");
    } else {
      started.push(changeCall(draft, call, { state: "running", ...changeFor(started.length) }));
      draft.audit.push({ type: "call-started", call: call.record });
    }
  }
  return started;
}
