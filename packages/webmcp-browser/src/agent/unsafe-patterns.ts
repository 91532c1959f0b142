import { isJsonObject, type JsonObject, type JsonSchema } from "@x/webmcp-core";
import { backtrackingSteps } from "./backtracking-steps.ts";

const MAX_STEPS = 1e8;

/**
 * A copy of the schema without the patterns that could hang the tab on this input, or that do not
 * compile. Those are left to the tool, as they are when the browser's own agent calls it.
 */
export function withoutUnsafePatterns(schema: JsonSchema, input: JsonObject): JsonSchema {
  const length = longestText(input);
  const isSafe = (pattern: string) => backtrackingSteps(pattern, length) <= MAX_STEPS;

  return JSON.parse(JSON.stringify(schema), (_key, node) => {
    if (!isJsonObject(node)) return node;
    if (typeof node.pattern === "string" && !isSafe(node.pattern)) delete node.pattern;
    // Not a standard format, and the validator's pattern for it backtracks without bound.
    if (node.format === "url") node.format = "uri";
    if (!Object.keys(node.patternProperties ?? {}).every(isSafe)) {
      delete node.patternProperties;
      delete node.additionalProperties;
    }
    return node;
  });
}

function longestText(value: unknown): number {
  if (typeof value === "string") return value.length;
  let longest = 0;
  for (const [key, child] of Object.entries(value ?? {})) {
    longest = Math.max(longest, key.length, longestText(child));
  }
  return longest;
}
