import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkJsonSchema } from "./check-input.ts";

const order = {
  type: "object",
  properties: {
    items: {
      type: "array",
      minItems: 1,
      items: { $ref: "#/$defs/item" },
    },
    "a/é": { enum: ["x"] },
  },
  additionalProperties: false,
  $defs: { item: { properties: { sku: { type: "string" } }, required: ["sku"] } },
};

test.each([
  [{ items: [{ sku: 1 }] }, "items.0.sku", 'Expected "string"'],
  [{ items: [{}] }, "items.0.sku", "required"],
  [{ items: [] }, "items", "too few"],
  [{ "a/é": "y" }, "a/é", '["x"]'],
  [{ extra: 1 }, "extra", "no such field"],
])("names the field in %j", (input, field, text) => {
  expect(checkJsonSchema(order, input).invalid).toEqual({
    status: "invalid",
    field,
    text: expect.stringContaining(text),
  });
});

const checkText = (pattern, text) =>
  checkJsonSchema({ properties: { text: { pattern } } }, { text }).invalid?.status;

test.each([
  "^A-\\d{4}$",
  "^[a-z0-9]+(-[a-z0-9]+)*$",
  "^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$",
  "^\\d+\\.\\d+\\.\\d+\\.\\d+$",
  "^(red|green|blue)$",
  "^(\\d{3}-)+\\d{4}$",
  "^\\p{Lu}\\p{L}*$",
])("enforces the everyday pattern %s", (pattern) => {
  expect(checkText(pattern, "!".repeat(200))).toBe("invalid");
});

// Each would outlast the test's timeout by years.
test.each([
  "^(a+)+$",
  "^(a|a)*$",
  "^(\\w+\\s?)*$",
  "^(a{1,9}){1,99}$",
  "^(?=(a*)*b)",
  "^(a(a+))+$",
  `^${"a*".repeat(30)}$`,
  `^${"a?".repeat(60)}${"a".repeat(60)}$`,
  `^${"(a|a)".repeat(60)}$`,
])("leaves the hostile pattern %s to the tool", (pattern) => {
  const text = `${"a".repeat(80)}!`;
  expect(checkText(pattern, text)).toBeUndefined();
  expect(checkJsonSchema({ patternProperties: { [pattern]: {} } }, { [text]: 1 })).toHaveProperty(
    "value",
  );
});

test.each([
  ["date", "2027-01-31", "31/01/2027"],
  ["url", "https://shop.example/a", `http://${"a".repeat(80)} `],
])("checks the format %s", (format, good, bad) => {
  const schema = { properties: { text: { format } } };
  expect(checkJsonSchema(schema, { text: good }).invalid).toBeUndefined();
  expect(checkJsonSchema(schema, { text: bad }).invalid?.field).toBe("text");
});

test("ignores a format that it does not know, as a form's time field has", () => {
  const schema = { properties: { at: { format: "^[0-2][0-9]:[0-5][0-9]$" } } };
  expect(checkJsonSchema(schema, { at: "09:30" }).invalid).toBeUndefined();
});

test("a pattern that only compiles without the u flag does not lock the tool", () => {
  expect(checkText("^\\w+\\-\\d+$", "a-1")).toBeUndefined();
});

test("a schema that cannot be evaluated refuses the call", () => {
  expect(checkJsonSchema({ $ref: "#/missing" }, {}).invalid?.status).toBe("refused");
  expect(checkJsonSchema({ $ref: "#" }, {}).invalid?.status).toBe("refused");
});

test("references that double forty times are refused, and a long list of them is not", () => {
  const level = (depth) => ({ $ref: `#/$defs/${depth}` });
  const $defs = { 40: {} };
  for (let depth = 0; depth < 40; depth++) {
    $defs[depth] = { allOf: [level(depth + 1), level(depth + 1)] };
  }
  expect(checkJsonSchema({ ...level(0), $defs }, {}).invalid?.status).toBe("refused");
  const items = Array.from({ length: 30_000 }, () => ({ sku: "a" }));
  expect(checkJsonSchema(order, { items }).invalid).toBeUndefined();
});

test("no generated pattern hangs or throws", () => {
  const quantifier = fc.constantFrom("", "*", "+", "?", "{2,}", "{1,30}", "{20}", "+?");
  const { pattern } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "-", ".", "\\w", "[a-]"),
      fc.array(tie("pattern"), { minLength: 1, maxLength: 2 }).map((all) => `(${all.join("|")})`),
    ),
    pattern: fc
      .array(fc.tuple(tie("atom"), quantifier), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.flat().join("")),
  }));
  const text = fc.constantFrom("a".repeat(60), "a-".repeat(30), "-aa".repeat(20));
  fc.assert(
    fc.property(pattern, text, (source, start) => {
      expect([undefined, "invalid"]).toContain(checkText(`^${source}$`, `${start}\n`));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("any schema and input give a value or a reason", () => {
  const keyword = fc.constantFrom("type", "properties", "required", "items", "pattern", "$ref");
  const schema = fc.dictionary(keyword, fc.jsonValue({ maxDepth: 2 }));
  const input = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(schema, input, (anySchema, anyInput) => {
      const checked = checkJsonSchema(anySchema, anyInput);
      if (checked.invalid) expect(checked.invalid.text).not.toBe("");
      else expect(checked.value).toBe(anyInput);
    }),
    { seed: 1, numRuns: 300 },
  );
});
