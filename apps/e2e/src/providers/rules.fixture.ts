import { Ajv2020 } from "ajv/dist/2020.js";

// What providers refuse, by their docs and their users' reports. None of it comes from the product.

const ajv = new Ajv2020();

export class Refusal extends Error {}

export function demand(condition, rule: string) {
  if (!condition) throw new Refusal(rule);
}

function* subschemas(schema) {
  if (typeof schema !== "object" || !schema) return;
  yield schema;
  const children = [
    ...Object.values(schema.properties ?? {}),
    ...Object.values(schema.$defs ?? {}),
    ...["anyOf", "oneOf", "allOf", "prefixItems"].flatMap((keyword) => schema[keyword] ?? []),
    schema.items,
    schema.additionalProperties,
  ];
  for (const child of children) yield* subschemas(child);
}

const each = (holds) => (tools) => tools.every(holds);

export const TOOL_RULES = {
  name: each(({ name }) => /^[A-Za-z0-9_-]{1,64}$/.test(name)),
  "first letter": each(({ name }) => /^[A-Za-z_]/.test(name)),
  "unique names": (tools) => new Set(tools.map(({ name }) => name)).size === tools.length,
  "tool count": (tools) => tools.length <= 128,
  description: each(({ description = "" }) => description.length > 0 && description.length <= 1024),
  "valid schema": each(({ schema }) => ajv.validateSchema(schema)),
  "object root": each(({ schema }) => schema.type === "object" && schema.properties),
  "plain root": each(({ schema }) =>
    ["anyOf", "oneOf", "allOf", "enum", "not"].every((keyword) => !(keyword in schema)),
  ),
  "array items": each(({ schema }) =>
    [...subschemas(schema)].every(({ type, items }) => items || ![type].flat().includes("array")),
  ),
  "property keys": each(({ schema }) =>
    Object.keys(schema.properties ?? {}).every((key) => /^[A-Za-z0-9_.-]{1,64}$/.test(key)),
  ),
  "no strict mode": each(({ strict }) => strict === false),
};

export const COMMON_RULES = ["name", "unique names", "valid schema"];
export const OPENAI_RULES = [
  ...COMMON_RULES,
  "tool count",
  "description",
  "object root",
  "plain root",
  "array items",
];

/** `turns` holds `{ calls, results }` for each message, both as lists of ids. */
export function demandResults(turns) {
  const ids = turns.flatMap(({ calls = [] }) => calls);
  demand(new Set(ids).size === ids.length, "unique call ids");
  const open = new Set();
  for (const { calls = [], results = [] } of turns) {
    for (const id of results) demand(open.delete(id), "a result follows its call");
    demand(open.size === 0 || results.length + calls.length > 0, "every call has a result");
    for (const id of calls) open.add(id);
  }
  demand(open.size === 0, "every call has a result");
}

export function parseWellFormed(text: string) {
  return JSON.parse(text, (key, value) => {
    const isWhole = key.isWellFormed() && (typeof value !== "string" || value.isWellFormed());
    demand(isWhole, "well-formed text");
    return value;
  });
}
