/** The promise's value, or `undefined` if it takes longer than `ms`. */
export function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(ms, 0), undefined);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export type Changes = ReturnType<typeof createChanges>;

/** Lets one side say that something changed, and the other wait for a condition. */
export function createChanges() {
  const listeners = new Set<() => void>();
  return {
    notify() {
      for (const listener of listeners) listener();
    },
    /** Resolves with whether the condition came true before the time ran out or `signal` aborted. */
    until(condition: () => boolean, ms: number, signal?: AbortSignal): Promise<boolean> {
      if (condition()) return Promise.resolve(true);
      return new Promise((resolve) => {
        const finish = () => {
          clearTimeout(timer);
          listeners.delete(check);
          signal?.removeEventListener("abort", finish);
          resolve(condition());
        };
        const check = () => condition() && finish();
        const timer = setTimeout(finish, signal?.aborted ? 0 : Math.max(ms, 0));
        listeners.add(check);
        signal?.addEventListener("abort", finish);
      });
    },
  };
}
