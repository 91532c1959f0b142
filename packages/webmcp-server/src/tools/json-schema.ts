import {
  type Checked,
  errorMessage,
  invalidInput,
  type JsonObject,
  type JsonSchema,
  type Outcome,
  pointerSteps,
} from "@x/webmcp-core";
import { Ajv, type ErrorObject, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { uniqueItems } from "./unique-items.ts";

// JSON Schema ignores keywords and formats that it does not know; ajv's strict mode does not.
const OPTIONS: Options = { strict: false, strictNumbers: true, logger: false, ownProperties: true };

const DIALECTS = [
  { pattern: /^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/, Validator: Ajv2020 },
  { pattern: /^https?:\/\/json-schema\.org\/draft-07\/schema#?$/, Validator: Ajv },
];

const BRANCHES_TOLD = 8;

// Compiling a meta-schema is slow, so each dialect's is shared.
const metaValidators = new Map<unknown, Ajv | Ajv2020>();

export function compileJsonSchema(schema: JsonSchema): (input: JsonObject) => Checked {
  const { $schema, ...body } = schema;
  const dialect = DIALECTS.find(({ pattern }) => !$schema || pattern.test(String($schema)));
  if (!dialect) throw new TypeError("its $schema must be draft 2020-12 or draft-07, or left out.");
  // The check would answer with a promise, which looks like a yes.
  if (body.$async) throw new TypeError("remove $async from its inputSchema.");

  const meta = metaValidators.get(dialect) ?? new dialect.Validator(OPTIONS);
  metaValidators.set(dialect, meta);
  try {
    if (!meta.validateSchema(body))
      throw new Error(meta.errorsText(meta.errors, { dataVar: "schema" }));
    // An instance of its own: equal `$id`s cannot clash, and its code goes when the tool does.
    const ajv = new dialect.Validator({ ...OPTIONS, meta: false, validateSchema: false });
    ajv.removeKeyword("uniqueItems").addKeyword(uniqueItems);
    // The stock pattern for `url` takes minutes to reject one long string.
    const validate = addFormats(ajv).addFormat("url", isWebAddress).compile(body);
    return (input) => (validate(input) ? { value: input } : { invalid: explain(validate.errors) });
  } catch (cause) {
    throw new TypeError(`fix its inputSchema: ${errorMessage(cause)}`, { cause });
  }
}

function isWebAddress(text: string): boolean {
  return /^(https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text);
}

function explain(errors: ErrorObject[] | null | undefined): Outcome {
  // The errors of a union's branches come first, and the one that decided comes last.
  const error = errors?.at(-1);
  if (!error) return invalidInput([], "it does not match the schema.");
  const { keyword, params, instancePath, message = "it does not match the schema" } = error;
  const path = pointerSteps(instancePath);
  if (params.missingProperty) {
    return invalidInput([...path, params.missingProperty], "it is required.");
  }
  const extra = params.additionalProperty ?? params.unevaluatedProperty ?? params.propertyName;
  if (extra !== undefined) return invalidInput([...path, extra], "there is no such field.");
  if (keyword === "enum" || keyword === "const") {
    const allowed = JSON.stringify(params.allowedValues ?? [params.allowedValue]);
    return invalidInput(path, `must be one of ${allowed}.`);
  }
  const branches = (errors ?? [])
    .slice(-1 - BRANCHES_TOLD, -1)
    .map((branch) => explain([branch]).text);
  return invalidInput(path, [`${message}.`, ...new Set(branches)].join(" "));
}
