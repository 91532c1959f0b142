import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { fitTool, providerProblems } from "./fit-tool.ts";
import { anySchema, anyText } from "./schema.fixture.ts";

const SEEDED = { seed: 4, numRuns: 1_000 };
const ajv = new Ajv2020({ strict: false, validateFormats: false });
const toolWith = (inputSchema, description = "Does it.") => ({
  name: "tool",
  description,
  inputSchema,
});
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const fitted = (schema) => fitTool(toolWith(schema)).inputSchema;
const sizeOf = (value) => JSON.stringify(value).length;

function expectUsable(schema, $defs) {
  if (typeof schema !== "object") return;
  if ([schema.type].flat().includes("array")) expect(schema.items).toBeTypeOf("object");
  if (schema.$ref) expect($defs).toHaveProperty([schema.$ref.replace("#/$defs/", "")]);
  const { properties = {}, anyOf = [], oneOf = [], allOf = [] } = schema;
  const children = [...Object.values(properties), ...anyOf, ...oneOf, ...allOf];
  for (const child of [...children, schema.items, schema.additionalProperties]) {
    expectUsable(child, $defs);
  }
}

test("any tool is fitted to every rule, and grows no more than linearly", () => {
  const description = fc.tuple(anyText, fc.nat(300)).map(([text, count]) => text.repeat(count));
  fc.assert(
    fc.property(anySchema, description, (given, text) => {
      const tool = toolWith(given, text);
      const before = JSON.stringify(tool);
      const { description, inputSchema: schema } = fitTool(tool);
      expect(JSON.stringify(tool)).toBe(before);

      expect(description.length).toBeGreaterThan(0);
      expect(description.length).toBeLessThanOrEqual(1024);
      JSON.stringify([description, schema], (key, value) => {
        expect(`${key} ${typeof value === "string" ? value : ""}`.isWellFormed()).toBe(true);
        return value;
      });
      expect(ajv.validateSchema(schema)).toBe(true);
      expect(schema.type).toBe("object");
      for (const keyword of ["anyOf", "oneOf", "allOf", "enum", "not"]) {
        expect(schema).not.toHaveProperty(keyword);
      }
      const keys = Object.keys(schema.properties);
      for (const key of keys) expect(key).toMatch(/^[A-Za-z0-9_.-]{1,64}$/);
      expect(keys).toEqual(expect.arrayContaining(schema.required ?? []));
      const { $defs = {} } = schema;
      for (const part of [schema, ...Object.values($defs)]) expectUsable(part, $defs);
      expect(sizeOf(schema)).toBeLessThan(8 * before.length);
    }),
    SEEDED,
  );
});

test("arguments come back under any property names", () => {
  const key = anyText.filter((text) => text.isWellFormed());
  fc.assert(
    fc.property(fc.uniqueArray(key), (keys) => {
      const properties = Object.fromEntries(keys.map((key) => [key, { const: key }]));
      const { inputSchema, restoreInput } = fitTool(toolWith(object(properties)));
      const given = Object.entries(inputSchema.properties).map(([key, own]) => [key, own.const]);
      const restored = Object.entries(restoreInput(Object.fromEntries(given)));
      expect(restored.sort()).toEqual(keys.map((key) => [key, key]).sort());
    }),
    SEEDED,
  );
});

test("references into each other cannot multiply a schema", () => {
  let nested = { description: "x".repeat(10_000) };
  const references = {};
  for (let depth = 0; depth < 25; depth++) {
    nested = { items: nested };
    references[`r${depth}`] = { $ref: `#/properties/nested${"/items".repeat(depth)}` };
  }
  const schema = object({ nested, ...references });
  expect(sizeOf(fitted(schema))).toBeLessThan(3 * sizeOf(schema));
});

test("a chain of references that doubles at each link stays small", () => {
  const $defs = {};
  for (let link = 0; link < 200; link++) {
    const next = { $ref: `#/$defs/n${link + 1}` };
    $defs[`n${link}`] = { allOf: [next, next] };
  }
  const schema = { $ref: "#/$defs/n0", $defs };
  expect(sizeOf(fitted(schema))).toBeLessThan(sizeOf(schema));
});

const address = z.object({ city: z.string() }).meta({ id: "Address" });
const tree = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)).optional() });
const variant = (kind, shape) => z.object({ kind: z.literal(kind), ...shape });
const union = z.discriminatedUnion("kind", [variant("a", { x: z.int() }), variant("b", {})]);

test.each([
  ["shared", z.toJSONSchema(z.object({ to: address })), { to: { city: "A" } }, { to: { city: 1 } }],
  ["recursive", z.toJSONSchema(tree), { name: "a", children: [{ name: "b" }] }, { name: 1 }],
  ["union", z.toJSONSchema(union), { kind: "b" }, { kind: "c" }],
  ["negated", object({ a: { type: "string", not: { pattern: "^x" } } }), { a: "y" }, { a: 1 }],
  [
    "keyed by pattern",
    object({ a: { type: "null" } }, { patternProperties: { x: {} }, additionalProperties: false }),
    { x: 1 },
    { a: 1 },
  ],
  [
    "percent-encoded",
    object({ a: { $ref: "#/$defs/My%20Id" } }, { $defs: { "My Id": { type: "string" } } }),
    { a: "x" },
    { a: 1 },
  ],
])("a %s schema still admits good input and not bad", (_, schema, good, bad) => {
  expect([good, bad].map((input) => ajv.validate(fitted(schema), input))).toEqual([true, false]);
});

test("a long description goes on in the schema, and is not cut inside an emoji", () => {
  const { description, inputSchema } = fitTool(toolWith({}, `${"x".repeat(1023)}👍 The end.`));
  expect(description).toBe("x".repeat(1023));
  expect(inputSchema.description).toBe("…👍 The end.");
});

test("a good tool is left as it is, and a bad one has each problem named", () => {
  const good = object({ id: { type: "string", maxLength: 9 } }, { required: ["id"] });
  expect(fitted(good)).toEqual(good);
  expect(providerProblems(toolWith(good))).toEqual([]);

  const inputSchema = object({ "a b": { type: "array" } }, { not: {} });
  expect(providerProblems({ name: "a.b", description: "", inputSchema })).toEqual(
    ["a name", '"not"', '"items"', "a description", "property's name"].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
