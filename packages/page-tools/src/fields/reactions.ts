import { windowOf } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";
import type { Settings } from "../options.ts";
import { overhear } from "./overhear.ts";

/** Long enough for a framework to render, and for the timers that stand for "at once". */
export const AT_ONCE_MS = 20;

/**
 * Notices the timers and requests that a page starts when a field changes. Through one, a handler
 * checks the value or submits the form long after the field seems to have settled.
 */
export function createReactionWatch({ maxReactionMs, settleMs }: Settings) {
  let due = 0;
  let changedAt = 0;
  let openRequests = 0;
  let isDeferred = false;

  function expect(delay: number) {
    due = Math.max(due, performance.now() + delay + AT_ONCE_MS);
  }

  // A page's endless chain of timers is followed no longer than a single one.
  const isInTime = (delay: number) =>
    delay + Math.max(0, performance.now() - changedAt - AT_ONCE_MS) <= maxReactionMs;
  const isOutstanding = () => due > performance.now() || (openRequests > 0 && isInTime(0));

  function listen(view: Window & typeof globalThis): () => void {
    if (!isInTime(0)) return () => {};
    return overhear(view, {
      onTimer(delay) {
        if (!isInTime(delay)) return undefined;
        if (delay > AT_ONCE_MS) {
          isDeferred = true;
          expect(delay);
        }
        // One timer often sets the next: Lodash's debounce does when a second field has changed.
        return () => listen(view);
      },
      onRequest() {
        isDeferred = true;
        openRequests++;
        return () => {
          openRequests--;
          expect(settleMs);
        };
      },
    });
  }

  return {
    expect,
    /** Runs `change`, and notices what it leads to. */
    async during<T>(control: Element, change: () => Promise<T>) {
      isDeferred = false;
      changedAt = Number.POSITIVE_INFINITY;
      const stops = [window, windowOf(control)].map(listen);
      try {
        return await change();
      } finally {
        changedAt = performance.now();
        for (const stop of stops) stop();
      }
    },
    /** Whether the last change led to something that may not have ended yet. */
    isPending: () => isDeferred && isOutstanding(),
    async elapse() {
      while (isOutstanding()) await wait(Math.max(due - performance.now(), AT_ONCE_MS));
    },
  };
}

export type ReactionWatch = ReturnType<typeof createReactionWatch>;
