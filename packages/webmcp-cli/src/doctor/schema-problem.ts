import { errorMessage, type JsonSchema } from "@x/webmcp-core";
import { Ajv, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";

const OPTIONS: Options = {
  strict: false,
  validateFormats: false,
  logger: false,
  inlineRefs: false,
};
const draft7 = new Ajv(OPTIONS);
const draft2020 = new Ajv2020(OPTIONS);

/** Why this is no JSON Schema for an object. The schema is compiled, but never run. */
export function schemaProblem({ $schema, ...schema }: JsonSchema): string | undefined {
  if (schema.type !== undefined && schema.type !== "object") return 'its type must be "object"';
  const ajv = /draft-0\d/.test(String($schema)) ? draft7 : draft2020;
  try {
    ajv.compile(schema);
    return undefined;
  } catch (error) {
    return errorMessage(error)
      .replace(/^schema is invalid: /, "")
      .split(", data/")[0]
      ?.replace(/^data/, "#");
  } finally {
    // Two of a page's schemas may have the same `$id`.
    ajv.removeSchema();
  }
}
