import { isToolError } from "@x/webmcp-core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calculate } from "./calculate.ts";

test.each([
  ["12 * 7", 84],
  ["2 + 3 * 4", 14],
  ["(2 + 3) * 4", 20],
  ["10 - 4 - 3", 3],
  ["2 ^ 3 ^ 2", 512],
  ["-2 ** 2", -4],
  ["2 ^ -1", 0.5],
  ["0.1 + 0.2", 0.3],
  ["17 % 5", 2],
  [" 12 X 7 ", 84],
  ["6 × 4 ÷ 3 − 1", 7],
  ["1,000,000 / 1e3", 1000],
  ["9007199254740990 + 1", 9007199254740991],
  ["-0", 0],
])("%s is %d", (expression, result) => {
  expect(calculate(expression)).toBe(result);
});

test.each([
  ["1 / 0", "divided by zero"],
  ["1,5 + 1", "comma"],
  ["1,500 + 1", "comma"],
  ["(1 + 2", "closing bracket"],
  ["1 2", 'found "2"'],
  ["", "found the end"],
  ["process.exit()", "Expected a number"],
  ["9 ^ 9 ^ 9", "too large"],
  ["(".repeat(501), "at most 500"],
])("%s is refused", (expression, reason) => {
  expect(() => calculate(expression)).toThrow(reason);
});

test("any text gives a finite number or a message for the agent", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789+-*/%^()., ex"), maxLength: 40 });
  const holds = fc.property(text, (expression) => {
    try {
      return Number.isFinite(calculate(expression));
    } catch (error) {
      return isToolError(error);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 2_000 });
});
