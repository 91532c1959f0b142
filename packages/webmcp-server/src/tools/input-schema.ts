import {
  type Checked,
  checkStandardSchema,
  type InputSchema,
  isStandardSchema,
  type JsonObject,
  type JsonSchema,
  toJsonSchema,
} from "@x/webmcp-core";
import { compileJsonSchema } from "./json-schema.ts";

export interface CompiledSchema {
  /** What agents are shown. */
  jsonSchema: JsonSchema;
  check(input: JsonObject): Checked | Promise<Checked>;
}

// A `tools` function builds new tools on every request, mostly from schemas seen before.
const REMEMBERED_SCHEMAS = 4_096;
const byIdentity = new WeakMap<object, CompiledSchema>();
const byText = new Map<string, CompiledSchema>();

export function compileSchema(schema: InputSchema): CompiledSchema {
  // An ArkType schema is a function.
  if (Object(schema) !== schema || Array.isArray(schema)) {
    throw new TypeError("its inputSchema must be JSON Schema, or a Standard Schema such as zod's.");
  }
  if (isStandardSchema(schema)) {
    const compiled = byIdentity.get(schema) ?? {
      jsonSchema: withObjectRoot(toJsonSchema(schema)),
      check: (input: JsonObject) => checkStandardSchema(schema, input),
    };
    byIdentity.set(schema, compiled);
    return compiled;
  }
  if (
    Object.values(schema).some((value) => Object(value) === value && "~standard" in Object(value))
  ) {
    throw new TypeError(
      "its inputSchema is a bare set of fields. Wrap it, as in z.object({ ... }).",
    );
  }

  const text = JSON.stringify(schema);
  const known = byText.get(text);
  if (known) return known;
  // A copy, so that a later change to the original cannot part what is shown from what is checked.
  const jsonSchema = withObjectRoot(JSON.parse(text));
  const compiled = { jsonSchema, check: compileJsonSchema(jsonSchema) };
  if (byText.size >= REMEMBERED_SCHEMAS) byText.clear();
  byText.set(text, compiled);
  return compiled;
}

function withObjectRoot(schema: JsonSchema): JsonSchema {
  if (schema.type === "object") return schema;
  if (schema.type === undefined) return { ...schema, type: "object" };
  throw new TypeError('its inputSchema must have type "object". Put the value in a property.');
}
