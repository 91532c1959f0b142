import { setImmediate as flush } from "node:timers/promises";
import { vi } from "vitest";

/** Seeded chance and a virtual clock, which the code under test gets as its own globals. */
export function createWorld(seed) {
  let state = seed;
  // mulberry32
  function random() {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }

  let now = 1_800_000_000_000;
  const timers = new Set();
  const schedule =
    (isRepeating) =>
    (action, ms = 0) => {
      const timer = { action, at: now + ms, every: isRepeating && ms };
      timers.add(timer);
      return timer;
    };
  const cancel = (timer) => timers.delete(timer);
  vi.stubGlobal("setTimeout", schedule(false));
  vi.stubGlobal("setInterval", schedule(true));
  vi.stubGlobal("clearTimeout", cancel);
  vi.stubGlobal("clearInterval", cancel);
  // Not `vi.spyOn`, which would record millions of calls.
  const real = [Date.now, Math.random];
  [Date.now, Math.random] = [() => now, random];

  const world = {
    /** Faults happen only while this is on. */
    isStormy: true,
    faults: {},
    random,
    pick: (list) => list[Math.floor(random() * list.length)],
    sleep: (maxMs) => new Promise((resolve) => setTimeout(resolve, Math.floor(random() * maxMs))),
    fault(name, chance) {
      if (!world.isStormy || random() >= chance) return false;
      world.faults[name] = (world.faults[name] ?? 0) + 1;
      return true;
    },
    /** Moves time on until `task` is done. */
    async run(task) {
      let isDone = false;
      const result = task().finally(() => (isDone = true));
      for (await flush(); !isDone; await flush()) {
        let next;
        for (const timer of timers) if (!next || timer.at < next.at) next = timer;
        now = Math.max(now, next.at);
        if (next.every) next.at = now + next.every;
        else timers.delete(next);
        next.action();
      }
      return result;
    },
    end() {
      vi.unstubAllGlobals();
      [Date.now, Math.random] = real;
    },
  };
  return world;
}
