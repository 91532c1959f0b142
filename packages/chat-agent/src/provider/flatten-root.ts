import type { JsonSchema } from "@x/webmcp-core";
import type { CleanSchema, ReportProblem } from "./clean-schema.ts";

interface ObjectSchema extends CleanSchema {
  properties: Record<string, CleanSchema>;
}

const REFUSED_AT_ROOT = ["anyOf", "oneOf", "allOf", "enum", "not"];

export function checkRoot(root: JsonSchema, report: ReportProblem): void {
  if (root.type !== "object" || !root.properties) {
    report(`the schema's root must be an object with "properties"`);
  }
  for (const keyword of REFUSED_AT_ROOT) {
    if (keyword in root) report(`the schema's root must not have "${keyword}"`);
  }
}

/** The schema as one plain object, with the properties of all its branches. */
export function flattenRoot(root: CleanSchema): ObjectSchema {
  const variants = new Map<string, CleanSchema[]>();
  const required = new Set<string>();
  const alternatives: string[] = [];
  const visited = new Set<CleanSchema>();

  function collect(schema: CleanSchema | undefined, alwaysApplies: boolean): void {
    if (!schema || visited.has(schema)) return;
    visited.add(schema);
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      if (!variants.get(key)?.push(property)) variants.set(key, [property]);
    }
    if (alwaysApplies) for (const key of schema.required ?? []) required.add(key);
    else if (schema.required?.length) alternatives.push(schema.required.join(" + "));

    if (schema.$ref) collect(root.$defs?.[schema.$ref.slice("#/$defs/".length)], alwaysApplies);
    for (const branch of schema.allOf ?? []) collect(branch, alwaysApplies);
    for (const branch of [...(schema.anyOf ?? []), ...(schema.oneOf ?? [])]) collect(branch, false);
  }
  collect(root, true);
  // Gemini refuses a required property that is not described.
  for (const key of required) if (!variants.has(key)) variants.set(key, [{}]);

  const properties = [...variants].map(([key, anyOf]) => [key, anyOf[1] ? { anyOf } : anyOf[0]]);
  const flat: ObjectSchema = { type: "object", properties: Object.fromEntries(properties) };
  const hint = alternatives.length > 0 ? `Give one of: ${alternatives.join("; ")}.` : "";
  const description = `${root.description ?? ""} ${hint}`.trim();
  if (required.size > 0) flat.required = [...required];
  if (description) flat.description = description;
  if ("additionalProperties" in root) flat.additionalProperties = root.additionalProperties;
  if (root.$defs) flat.$defs = root.$defs;
  return flat;
}
