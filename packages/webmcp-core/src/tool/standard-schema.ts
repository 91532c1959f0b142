import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type { JsonObject, JsonSchema } from "./descriptor.ts";
import { invalidInput, type Outcome } from "./outcome.ts";

/** Plain JSON Schema, or a Standard Schema such as zod's or ArkType's. */
export type InputSchema = JsonSchema | StandardSchemaV1;

/** The type of the input that `execute` receives under this schema. */
export type InputOf<Schema> = Schema extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Schema>
  : JsonObject;

/** Input that passed its schema, or the `invalid` outcome that says why it did not. */
export type Checked = { value: unknown; invalid?: never } | { invalid: Outcome };

export function isStandardSchema(schema: InputSchema): schema is StandardSchemaV1 {
  // zod's JSON Schema output carries a hidden `~standard` too, and validates just as well.
  return "~standard" in schema;
}

/** The JSON Schema that agents are shown. Throws for a library that cannot produce one. */
export function toJsonSchema(schema: InputSchema): JsonSchema {
  if (!isStandardSchema(schema)) return schema;
  const standard: StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props> =
    schema["~standard"];
  if (!standard.jsonSchema) {
    throw new TypeError(
      `This ${standard.vendor} schema cannot describe itself as JSON Schema. Use a library with ` +
        "Standard JSON Schema (zod 4, ArkType, or Valibot's toStandardJsonSchema), or plain JSON Schema.",
    );
  }
  return standard.jsonSchema.input({ target: "draft-2020-12" });
}

/** Validates with the schema's own library, which also applies its defaults and transforms. */
export function checkStandardSchema(
  schema: StandardSchemaV1,
  input: unknown,
): Checked | Promise<Checked> {
  const result = schema["~standard"].validate(input);
  return "then" in result ? result.then(toChecked) : toChecked(result);
}

function toChecked(result: StandardSchemaV1.Result<unknown>): Checked {
  if (!result.issues) return { value: result.value };
  const [issue] = result.issues;
  const path = (issue?.path ?? []).map((step) => (typeof step === "object" ? step.key : step));
  return { invalid: invalidInput(path, issue?.message ?? "it does not match the schema.") };
}
