import { settings } from "./settings.ts";

/** Does some work, checks the answers, and gives what it cost. */
export type Sample = () => Promise<number>;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/**
 * Each contender's median. They take turns, and another goes first in each round, so that a busy
 * moment of the machine falls on all of them.
 */
export async function interleave<Name extends string>(
  contenders: Record<Name, Sample>,
  { rounds = 5, warmUps = 2 } = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<Sample>(contenders).map(([name, sample]) => ({
    name,
    sample,
    costs: [] as number[],
  }));
  const [first, end] = settings.quick ? [-Math.min(warmUps, 1), 1] : [-warmUps, rounds];
  for (let round = first; round < end; round++) {
    const shift = Math.max(round, 0) % entries.length;
    for (const { sample, costs } of [...entries.slice(shift), ...entries.slice(0, shift)]) {
      const cost = await sample();
      if (round >= 0) costs.push(cost);
    }
  }
  const medians = entries.map(({ name, costs }) => [name, median(costs)]);
  return Object.fromEntries(medians);
}

export interface Load {
  count: number;
  /** How many operations are under way at once. */
  concurrency: number;
}

export async function repeat(
  { count, concurrency }: Load,
  operation: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  async function work() {
    while (next < count) await operation(next++);
  }
  await Promise.all(Array.from({ length: concurrency }, work));
}

/** The median milliseconds of an operation that runs `count` times, one after another. */
export function elapsed(operation: (index: number) => unknown, count = 1): Sample {
  return async () => {
    const times: number[] = [];
    for (let index = 0; index < count; index++) {
      const start = performance.now();
      await operation(index);
      times.push(performance.now() - start);
    }
    return median(times);
  };
}
