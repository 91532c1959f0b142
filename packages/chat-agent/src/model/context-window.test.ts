import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitContext } from "./context-window.ts";
import { buildPrompt } from "./prompt.ts";

/** Turns, each a list of steps, each a list of its results' lengths. */
function logOf(turns) {
  let count = 0;
  return turns.flatMap((steps) => [
    { role: "user", id: `user${count++}`, text: "Do it." },
    ...steps.flatMap((lengths) => {
      const ids = lengths.map(() => `call${count++}`);
      const call = { type: "call", providerId: "call_0", functionName: "tool", input: {} };
      return [
        { role: "assistant", id: `step${count++}`, parts: ids.map((id) => ({ ...call, id })) },
        ...ids.map((id, index) => ({
          role: "result",
          call: { id },
          outcome: { status: "ok", text: "x".repeat(lengths[index]) },
        })),
      ];
    }),
  ]);
}

const lengthsIn = (entries) => entries.flatMap(({ outcome }) => outcome?.text.length ?? []);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("any thread keeps its newest whole turns within the budget, and each call its result", () => {
  const upTo = (count, item) => fc.array(item, { minLength: 1, maxLength: count });
  const turns = upTo(8, upTo(5, upTo(4, fc.nat(20_000))));
  fc.assert(
    fc.property(turns, fc.integer({ min: 10_000, max: 300_000 }), (given, budget) => {
      const log = logOf(given);
      const { kept, dropped, trimmed } = fitContext(log, budget);
      expect(log).toEqual(logOf(given));
      expect(kept[0].role).toBe("user");
      expect(dropped + kept.length).toBe(log.length);
      expect(sum(lengthsIn(kept))).toBeLessThanOrEqual(budget);
      expect(sum(lengthsIn(log.slice(dropped))) - sum(lengthsIn(kept))).toBe(trimmed);
      if (trimmed > 0) expect(kept.filter(({ role }) => role === "user")).toHaveLength(1);

      const parts = buildPrompt("", kept, /./).flatMap(({ content }) => content);
      const idsOf = (type) => parts.flatMap((part) => (part.type === type ? part.toolCallId : []));
      expect(idsOf("tool-result")).toEqual([...new Set(idsOf("tool-call"))]);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("the prompt's start stays put for many turns after a drop", () => {
  let log = [];
  let drops = 0;
  for (const turn of Array(200).fill(logOf([[[900]]]))) {
    const { kept, dropped } = fitContext([...log, ...turn], 100_000);
    log = kept;
    if (dropped > 0) drops++;
  }
  expect(drops).toBe(5);
});

test("a long turn leaves out old results in batches, so most steps keep the cache", () => {
  const trims = Array.from(
    { length: 100 },
    (_, steps) => fitContext(logOf([Array(steps).fill([1_000])]), 50_000).trimmed,
  );
  expect(new Set(trims).size).toBeLessThan(10);
});

test("one step's results share the budget, and a short one stays whole", () => {
  const { kept } = fitContext(logOf([[[50_000, 3_000, 50_000]]]), 20_000);
  expect(lengthsIn(kept).map((length) => Math.round(length / 1_000))).toEqual([8, 3, 8]);
  expect(kept.at(-1).outcome.text).toContain("the whole text has 50000 characters");
});
