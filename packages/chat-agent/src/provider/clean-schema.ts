import { isJsonObject, type JsonObject, LIMITS, pointerSteps } from "@x/webmcp-core";

/** A schema that `cleanSchema` wrote, so its keywords have these types. */
export interface CleanSchema extends JsonObject {
  description?: string;
  properties?: Record<string, CleanSchema>;
  required?: string[];
  anyOf?: CleanSchema[];
  oneOf?: CleanSchema[];
  allOf?: CleanSchema[];
  $ref?: string;
  $defs?: Record<string, CleanSchema>;
}

export type ReportProblem = (problem: string) => void;

// Targets can lie inside each other, and each is copied, so only a budget bounds the growth.
const COPIES_OF_SCHEMA = 2;
const TYPES = new Set(["object", "array", "string", "number", "integer", "boolean", "null"]);
const isType = (value: unknown) => TYPES.has(value as string);
const isString = (value: unknown) => typeof value === "string";
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isSetOf = (isMember: (value: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(isMember) && new Set(value).size === value.length;
const isFilledList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 0;

const PLAIN_KEYWORDS = new Map<string, (value: unknown) => boolean>([
  ["type", (value) => isType(value) || (isFilledList(value) && isSetOf(isType)(value))],
  ["required", isSetOf(isString)],
  ["enum", isFilledList],
  ["examples", Array.isArray],
  ["const", () => true],
  ["default", () => true],
  ["uniqueItems", (value) => typeof value === "boolean"],
  ["multipleOf", (value) => Number.isFinite(value) && (value as number) > 0],
  ...["title", "description", "format"].map((key) => [key, isString] as const),
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"].map(
    (key) => [key, Number.isFinite] as const,
  ),
  ...["minLength", "maxLength", "minItems", "maxItems"].map((key) => [key, isCount] as const),
]);

/**
 * A copy of any schema as valid JSON Schema 2020-12, since providers refuse invalid ones and a
 * page can register nonsense. What it leaves out still holds: the tool's side validates the input.
 * `not` is among that, since leaving anything out inside it would forbid valid input.
 */
export function cleanSchema(root: JsonObject, report: ReportProblem): CleanSchema {
  const $defs: Record<string, CleanSchema> = {};
  const defNames = new Map<unknown, string>();
  let copyBudget: number | undefined;

  function reference(pointer: unknown, depth: number): string | undefined {
    const target = resolvePointer(root, pointer);
    if (target === undefined) report(`the schema has a "$ref" that leads nowhere within it`);
    if (target === undefined || target === root) return undefined;
    let name = defNames.get(target);
    if (!name) {
      name = `d${defNames.size}`;
      defNames.set(target, name);
      copyBudget ??= JSON.stringify(root).length * COPIES_OF_SCHEMA;
      if (copyBudget > 0) copyBudget -= JSON.stringify(target).length;
      if (copyBudget > 0) $defs[name] = clean(target, depth);
    }
    // One that is still being copied refers to itself, and Gemini refuses such loops.
    return $defs[name] ? `#/$defs/${name}` : undefined;
  }

  function cleanKeyword(key: string, value: unknown, depth: number): unknown {
    const cleanChild = (child: unknown) => clean(child, depth + 1);
    switch (key) {
      case "properties":
        if (!isJsonObject(value)) break;
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, cleanChild(v)]));
      case "anyOf":
      case "oneOf":
      case "allOf":
      case "prefixItems":
        if (!isFilledList(value)) break;
        return value.map(cleanChild);
      case "items":
        // A list is how draft 7 writes a tuple.
        return cleanChild(isFilledList(value) ? { anyOf: value } : value);
      case "additionalProperties":
        return typeof value === "boolean" ? value : cleanChild(value);
      case "$ref":
        return reference(value, depth + 1);
      default: {
        const isValid = PLAIN_KEYWORDS.get(key);
        if (!isValid) return undefined;
        if (isValid(value)) return value;
      }
    }
    report(`the schema has an invalid "${key}"`);
    return undefined;
  }

  function clean(schema: unknown, depth: number): CleanSchema {
    if (!isJsonObject(schema)) {
      if (typeof schema !== "boolean") report("a part of the schema is not a schema");
      return {};
    }
    const result: CleanSchema = {};
    if (depth > LIMITS.toolSchemaDepth) return result;
    for (const key in schema) {
      const value = schema[key] === undefined ? undefined : cleanKeyword(key, schema[key], depth);
      if (value !== undefined) result[key] = value;
    }
    // Without the patterns, it would forbid the keys that they allow.
    if (schema.patternProperties) delete result.additionalProperties;
    // Providers compile patterns, each in its own dialect.
    if (isString(schema.pattern)) {
      result.description = `${result.description ?? ""} Matches /${schema.pattern}/.`.trim();
    }
    const { type } = result;
    if (!result.items && (type === "array" || (Array.isArray(type) && type.includes("array")))) {
      report(`an array must have "items"`);
      result.items = {};
    }
    return result;
  }

  const result = clean(root, 0);
  if (defNames.size > 0) result.$defs = $defs;
  return result;
}

function resolvePointer(root: JsonObject, pointer: unknown): unknown {
  if (typeof pointer !== "string" || !/^#(\/|$)/.test(pointer)) return undefined;
  let target: unknown = root;
  for (const key of pointerSteps(percentDecoded(pointer))) {
    if (typeof target !== "object" || !target || !Object.hasOwn(target, key)) return undefined;
    target = (target as JsonObject)[key];
  }
  return target;
}

function percentDecoded(pointer: string): string {
  try {
    return decodeURIComponent(pointer);
  } catch {
    return pointer;
  }
}
