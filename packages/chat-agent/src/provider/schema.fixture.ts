import * as fc from "fast-check";

export const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.constantFrom("", " ", "a", "b", "a b", "a_b", "a[]", "\ud83d", "__proto__", "k".repeat(70)),
);
const type = fc.constantFrom("object", "array", "string", "null", "text");
const pointer = fc.constantFrom(
  ...["", "/$defs/a", "/$defs/b", "/properties/a", "/anyOf/0", "/properties", "/%"].map(
    (path) => `#${path}`,
  ),
);

/** Schemas as pages write them and worse: any keyword can hold any value. */
export const anySchema = fc.letrec((tie) => {
  const child = fc.oneof({ maxDepth: 3 }, fc.constant({ type: "array" }), tie("schema"));
  const named = fc.dictionary(anyText, child, { maxKeys: 3 });
  const list = fc.array(child, { maxLength: 2 });
  const keywords = Object.entries({
    type: fc.oneof(type, fc.array(type, { maxLength: 2 })),
    description: anyText,
    required: fc.array(anyText, { maxLength: 3 }),
    enum: fc.array(anyText, { maxLength: 2 }),
    pattern: anyText,
    minItems: fc.double(),
    properties: named,
    $defs: named,
    $ref: pointer,
    items: fc.oneof(child, list),
    additionalProperties: child,
    not: child,
    anyOf: list,
    oneOf: list,
    allOf: list,
  }).map(([keyword, value]) => {
    const junk = fc.jsonValue({ maxDepth: 1 });
    return fc.tuple(fc.constant(keyword), fc.oneof({ arbitrary: value, weight: 5 }, junk));
  });
  return { schema: fc.array(fc.oneof(...keywords), { maxLength: 6 }).map(Object.fromEntries) };
}).schema;
