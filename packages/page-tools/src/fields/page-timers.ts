import { windowOf } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";

/** Long enough for a framework to render, and for the timers that stand for "at once". */
export const AT_ONCE_MS = 20;

/**
 * Notices the timers that a page sets when a field changes. Through one, a debounced handler checks
 * the value or submits the form long after the field seems to have settled.
 */
export function createTimerWatch(longestMs: number) {
  let due = 0;

  function expect(delay: number) {
    due = Math.max(due, performance.now() + delay + AT_ONCE_MS);
  }

  /** Runs `change`, and tells whether the page set a timer meanwhile. */
  async function during<T>(control: Element, change: () => Promise<T>) {
    let isDeferred = false;
    const restores = [...new Set([window, windowOf(control)])].flatMap((view) =>
      (["setTimeout", "setInterval"] as const).map((name) => {
        const original = view[name];
        const noticing = new Proxy(original, {
          apply(timer, self, parameters: unknown[]) {
            const delay = Number(parameters[1]);
            if (delay > AT_ONCE_MS && delay <= longestMs) {
              isDeferred = true;
              expect(delay);
            }
            return Reflect.apply(timer, self, parameters);
          },
        });
        Object.assign(view, { [name]: noticing });
        return () => view[name] === noticing && Object.assign(view, { [name]: original });
      }),
    );
    try {
      return { result: await change(), isDeferred };
    } finally {
      for (const restore of restores) restore();
    }
  }

  return { during, expect, elapse: () => wait(due - performance.now()) };
}

export type TimerWatch = ReturnType<typeof createTimerWatch>;
