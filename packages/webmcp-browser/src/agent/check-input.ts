import { type OutputUnit, Validator } from "@cfworker/json-schema";
import {
  type Checked,
  errorMessage,
  invalidInput,
  type JsonObject,
  type JsonSchema,
  type Outcome,
  pointerSteps,
} from "@x/webmcp-core";
import { boundedSchema } from "./bounded-schema.ts";

/** Validates without generating code, so that it works under a strict CSP. */
export function checkJsonSchema(schema: JsonSchema, input: JsonObject): Checked {
  try {
    const validator = new Validator(boundedSchema(schema, input));
    const { valid, errors } = validator.validate(input);
    return valid ? { value: input } : { invalid: explain(errors) };
  } catch (error) {
    const [cause] = errorMessage(error).split("\n");
    const text = `The tool did not run, because its own input schema is broken: ${cause}`;
    return { invalid: { status: "refused", text } };
  }
}

// These only say that something below them failed; the errors that follow say what.
const WRAPPERS = /^(\$.*|allOf|if|(pattern|prefix|additional|unevaluated)?(properties|items))$/i;

function explain(errors: OutputUnit[]): Outcome {
  const cause = errors.find(({ keyword }) => !WRAPPERS.test(keyword));
  if (!cause) return invalidInput([], "it does not match the schema.");
  const path = pointerSteps(decodeURIComponent(cause.instanceLocation));
  if (cause.keyword === "false") return invalidInput(path, "there is no such field.");
  const missing = cause.keyword === "required" && /"(.*)"/s.exec(cause.error)?.[1];
  if (missing) return invalidInput([...path, missing], "it is required.");
  return invalidInput(path, cause.error.replace(/^Instance/, "Value"));
}
