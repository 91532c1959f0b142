import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readParams } from "./read-input.ts";

test("any object of ordinary values comes through unchanged", async () => {
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.maxSafeInteger(),
    fc.float({ min: 0.5, max: 1e6, noNaN: true }),
  );
  await fc.assert(
    fc.asyncProperty(fc.dictionary(fc.string(), value), async (params) => {
      const text = JSON.stringify(params, null, 2);
      expect(await readParams(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

test("a number that would be rounded is refused, and its quoted form is kept", async () => {
  await expect(readParams('{"id":12345678901234567891}')).rejects.toThrow("Put it in quotes");
  await expect(readParams('{"id":-1e999}')).rejects.toThrow("too large");
  expect(await readParams('{"id":"\\"12345678901234567891"}')).toEqual({
    id: '"12345678901234567891',
  });
});

test.each([
  ["{'a':1}", "not JSON"],
  ["", "not JSON"],
  ["null", "is an object"],
  ["@no-such-file.json", "no-such-file.json"],
])("%j is refused", (argument, message) => expect(readParams(argument)).rejects.toThrow(message));
