import { isJsonObject, type JsonObject, type JsonSchema } from "@x/webmcp-core";
import { backtrackingSteps } from "./backtracking-steps.ts";

const MAX_STEPS = 1e8;
const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];

/**
 * A copy of the schema that cannot hang the tab on this input. Patterns that could, or that do not
 * compile, are left to the tool, as they are when the browser's own agent calls it. References
 * that multiply without end throw.
 */
export function boundedSchema(schema: JsonSchema, input: JsonObject): JsonSchema {
  const length = longestText(input);
  const isSafe = (pattern: string) => backtrackingSteps(pattern, length) <= MAX_STEPS;
  let referencesLeft = 20_000 + 10 * JSON.stringify(input).length;
  const follow = (target: unknown) => {
    if (--referencesLeft < 0) throw new RangeError("Its references multiply without end.");
    return target;
  };

  return JSON.parse(JSON.stringify(schema), (_key, node) => {
    if (!isJsonObject(node)) return node;
    if (typeof node.pattern === "string" && !isSafe(node.pattern)) delete node.pattern;
    // Not a standard format, and the validator's pattern for it backtracks without bound.
    if (node.format === "url") node.format = "uri";
    if (!Object.keys(node.patternProperties ?? {}).every(isSafe)) {
      delete node.patternProperties;
      delete node.additionalProperties;
    }
    // The validator has no step limit, but it reads a reference each time that it follows one.
    for (const keyword of REFERENCES) {
      const target = node[keyword];
      if (target) Object.defineProperty(node, keyword, { get: () => follow(target) });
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
