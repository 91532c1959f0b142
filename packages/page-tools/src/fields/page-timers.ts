import { windowOf } from "../dom/native.ts";
import { wait } from "../dom/wait.ts";

/** Long enough for a framework to render, and for the timers that stand for "at once". */
export const AT_ONCE_MS = 20;
const TIMERS = ["setTimeout", "setInterval", "requestAnimationFrame"] as const;
const watched = new Set<Window>();

/**
 * Notices the timers that a page sets when a field changes. Through one, a debounced handler checks
 * the value or submits the form long after the field seems to have settled.
 */
export function createTimerWatch(longestMs: number) {
  let due = 0;
  let changedAt = 0;
  let isDeferred = false;

  function expect(delay: number) {
    due = Math.max(due, performance.now() + delay + AT_ONCE_MS);
  }

  // A page's endless chain of timers is followed no longer than a single one.
  const isInTime = (delay: number) =>
    delay + Math.max(0, performance.now() - changedAt - AT_ONCE_MS) <= longestMs;

  /** Notices the timers of a window until the result is called. */
  function listen(view: Window) {
    if (!isInTime(0) || watched.has(view)) return () => {};
    watched.add(view);
    const restores = TIMERS.map((name) => {
      const original = view[name];
      const noticing = new Proxy(original, {
        apply(timer, self, [callback, ...rest]) {
          const delay = Number(rest[0]) || 0;
          if (isInTime(delay) && delay > AT_ONCE_MS) {
            isDeferred = true;
            expect(delay);
          }
          const isFollowed = isInTime(delay) && typeof callback === "function";
          return Reflect.apply(timer, self, [
            isFollowed ? follow(callback, view) : callback,
            ...rest,
          ]);
        },
      });
      Object.assign(view, { [name]: noticing });
      return () => view[name] === noticing && Object.assign(view, { [name]: original });
    });
    return () => {
      watched.delete(view);
      for (const restore of restores) restore();
    };
  }

  /** One timer often sets the next: Lodash's debounce does when a second field has changed. */
  function follow(callback: () => void, view: Window) {
    return new Proxy(callback, {
      apply(target, self, parameters) {
        const stop = listen(view);
        try {
          return Reflect.apply(target, self, parameters);
        } finally {
          stop();
        }
      },
    });
  }

  return {
    expect,
    /** Runs `change`, and notices the timers that it leads to. */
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
    /** Whether the last change led to a timer that may not have run yet. */
    isPending: () => isDeferred && due > performance.now(),
    async elapse() {
      while (due > performance.now()) await wait(due - performance.now());
    },
  };
}

export type TimerWatch = ReturnType<typeof createTimerWatch>;
