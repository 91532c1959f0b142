import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createNameMap, toFunctionName } from "./index.ts";

const ACCEPTED = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;

test.each([
  ["store.add_to_cart", "store_add_to_cart"],
  ["get-user", "get-user"],
  ["3d.view", "_3d_view"],
  ["-x", "_-x"],
  ["", "_"],
  ["a👍b", "a_b"],
])("%j becomes %j", (name, expected) => {
  expect(toFunctionName(name)).toBe(expected);
});

test("a long name keeps its start and ends in a hash of the whole", () => {
  const [one, two] = ["1", "2"].map((end) => toFunctionName("a".repeat(100) + end));
  expect(one).toMatch(/^a{55}_[0-9a-f]{8}$/);
  expect(two).not.toBe(one);
  expect(toFunctionName("a".repeat(64))).toBe("a".repeat(64));
});

test("a valid name keeps itself, and its look-alike stays callable", () => {
  const names = createNameMap(["a.b", "a_b"]);
  expect(names.functionNameOf("a_b")).toBe("a_b");
  expect(names.toolNameOf(names.functionNameOf("a.b"))).toBe("a.b");
  expect(names.toolNameOf("constructor")).toBeUndefined();
});

test("a name that equals another's hashed form takes nothing away", () => {
  const hashed = createNameMap(["a.b", "a_b"]).functionNameOf("a.b");
  const names = createNameMap(["a.b", "a_b", hashed]);
  expect(names.toolNameOf(hashed)).toBe(hashed);
  expect(names.toolNameOf(names.functionNameOf("a.b"))).toBe("a.b");
});

test("any names map to accepted, distinct, unreserved names and back, in any order", () => {
  const crowded = fc.string({ unit: fc.constantFrom(..."a1._@"), maxLength: 3 });
  const name = fc.oneof(
    crowded,
    crowded.map((end) => "x".repeat(63) + end),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(name, { maxLength: 40 }), fc.array(name), (names, others) => {
      const reserved = others.map(toFunctionName);
      const map = createNameMap(names, { reserved });
      const reversed = createNameMap(names.toReversed(), { reserved });
      for (const name of names) {
        const functionName = map.functionNameOf(name);
        expect(functionName).toMatch(ACCEPTED);
        expect(reserved).not.toContain(functionName);
        expect(map.toolNameOf(functionName)).toBe(name);
        expect(reversed.functionNameOf(name)).toBe(functionName);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
