import type { User } from "@x/webmcp-core";
import { ChatRefusal } from "../chat-refusal.ts";
import type { RunContext } from "./run-context.ts";

// A renewal is also how Stop reaches a run from another node, so it comes far more often than needed.
const RENEWALS_PER_LEASE = 10;

/** Renews the run's lease while `task` works, and aborts it on Stop or once the lease is lost. */
export async function holdLease<TUser extends User, Result>(
  run: RunContext<TUser>,
  task: (work: AbortController) => Promise<Result>,
): Promise<Result> {
  const { thread, runner, leaseMs } = run;
  const work = new AbortController();
  let isDone = false;

  function check(error?: unknown): void {
    const { lease } = thread.head;
    const isDeleted = error instanceof ChatRefusal;
    if (error && !isDeleted) run.onError(error);
    const isHeld = lease?.runner === runner && !lease.stop && lease.until > Date.now();
    if (!isDone && (isDeleted || !isHeld)) work.abort();
  }

  const timer = setInterval(() => {
    const renewal = thread.update(({ head, now }) => {
      if (head.lease?.runner === runner) head.lease = { ...head.lease, until: now + leaseMs };
    });
    renewal.then(() => check(), check);
  }, leaseMs / RENEWALS_PER_LEASE);
  run.onForeignCommit = () => void thread.refresh().then(() => check(), check);
  try {
    return await task(work);
  } catch (error) {
    work.abort();
    throw error;
  } finally {
    isDone = true;
    clearInterval(timer);
    run.onForeignCommit = undefined;
  }
}
