import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cutText, cutWithNote } from "./cut-text.ts";

test.each([
  ["abc", 2, "ab"],
  ["ab👍", 3, "ab"],
  ["cafe\u0301s", 4, "caf"],
  ["a🇵🇹🇵🇹", 7, "a🇵🇹"],
  ["a👩‍👩‍👧", 6, "a"],
  ["👩‍👩‍👧", 4, "👩‍"],
  ["abc", 0, ""],
])("%j cut to %i is %j", (text, length, expected) => {
  expect(cutText(text, length)).toBe(expected);
});

test("a cut is a well-formed start of the text, within the length", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.nat(12), (text, length) => {
      const cut = cutText(text, length);
      expect([text.startsWith(cut), cut.isWellFormed(), cut.length <= length]).not.toContain(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the note counts towards the length, so cutting twice changes nothing", () => {
  const cut = cutWithNote("x".repeat(500), 100);
  expect(cut).toHaveLength(100);
  expect(cutWithNote(cut, 100)).toBe(cut);
});
