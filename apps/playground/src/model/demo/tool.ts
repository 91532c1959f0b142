import { isJsonObject, type JsonObject } from "@x/webmcp-core";
import { isChangingVerb, isReadingVerb, isVerb, terms } from "./words.ts";

/** What the model understands of an offered tool. */
export interface Tool {
  name: string;
  description: string;
  parameters: Parameter[];
  nameTerms: string[];
  /** The terms of its description and its parameters. */
  otherTerms: Set<string>;
  /** The verb of its name, else the first word of its description. */
  verb?: string;
  reads: boolean;
  changes: boolean;
}

export interface Parameter {
  name: string;
  description: string;
  required: boolean;
  type: string;
  choices: unknown[];
  schema: JsonObject;
}

export function readTool(name: string, description: string, schema: unknown): Tool {
  const parameters = readParameters(schema);
  const nameTerms = terms(name);
  const verb = nameTerms.find(isVerb) ?? terms(description)[0];
  const details = parameters.flatMap((parameter) => [parameter.name, ...parameter.choices]);
  return {
    name,
    description,
    parameters,
    nameTerms,
    otherTerms: new Set(terms([description, ...details].join(" "))),
    verb,
    reads: isReadingVerb(verb),
    changes: isChangingVerb(verb),
  };
}

export function readParameters(schema: unknown): Parameter[] {
  if (!isJsonObject(schema) || !isJsonObject(schema.properties)) return [];
  const required = listOf(schema.required);
  return Object.entries(schema.properties).map(([name, property]) =>
    readParameter(name, property, required.includes(name)),
  );
}

export function readParameter(name: string, property: unknown, required: boolean): Parameter {
  const outer = isJsonObject(property) ? property : {};
  const variants = listOf(outer.anyOf ?? outer.oneOf).filter(isJsonObject);
  const schema = { ...variants[0], ...outer };
  const constants = variants.flatMap((variant) => ("const" in variant ? [variant.const] : []));
  return {
    name,
    description: String(schema.description ?? ""),
    required,
    type: String([schema.type].flat()[0] ?? "string"),
    choices: constants.length > 0 ? constants : listOf(schema.enum),
    schema,
  };
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
