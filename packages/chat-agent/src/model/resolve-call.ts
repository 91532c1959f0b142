import { toFunctionName } from "@x/tool-name-mapper";
import {
  invalidInput,
  isJsonObject,
  type JsonObject,
  LIMITS,
  nestsDeeperThan,
  type Outcome,
} from "@x/webmcp-core";
import type { Catalog } from "../catalog/catalog.ts";
import { CALL_TOOL, NO_SUCH_TOOL, SEARCH_TOOLS, searchTools } from "../catalog/on-demand.ts";
import { fitTool } from "../provider/fit-tool.ts";
import { wellFormed } from "../provider/well-formed.ts";
import type { ProposedCall } from "../thread/record-step.ts";

const NOT_AN_OBJECT = invalidInput([], "the arguments must be one JSON object, within the limits.");
const MISPLACED = invalidInput(["arguments"], "put all of the tool's arguments in this object.");
const UNKNOWN_TOOL: Outcome = {
  status: "not-run",
  text: "There is no such tool. The page may have changed: use the tools that are offered now.",
};

/** A model's arguments, or `undefined` when they are unusable. No text at all means no arguments. */
export function parseArguments(text: string): JsonObject | undefined {
  if (text.length > LIMITS.invokeBodyBytes) return undefined;
  try {
    const value: unknown = JSON.parse(text.trim() || "{}") ?? {};
    const isUsable = isJsonObject(value) && !nestsDeeperThan(value, LIMITS.inputDepth);
    return isUsable ? wellFormed(value) : undefined;
  } catch {
    return undefined;
  }
}

/** Finds the tool and the input that the model means, or the outcome that tells it why not. */
export function resolveCall(
  id: string,
  toolName: string,
  given: JsonObject | undefined,
  catalog: Catalog,
): ProposedCall {
  const own = { id, name: toFunctionName(toolName), runsOn: "server", input: given ?? {} } as const;
  if (catalog.isOnDemand && toolName === SEARCH_TOOLS) {
    const outcome = given ? searchTools(catalog, given) : NOT_AN_OBJECT;
    return { record: { ...own, title: "Search the page's tools" }, outcome };
  }

  let tool = catalog.byName(toolName);
  let input = given;
  if (catalog.isOnDemand && toolName === CALL_TOOL) {
    if (!given) return { record: own, outcome: NOT_AN_OBJECT };
    const { name, arguments: inner, ...beside } = given;
    tool = catalog.byName(name);
    if (!tool) return { record: own, outcome: NO_SUCH_TOOL };
    // Running the tool without them could do something else than the model meant.
    if (Object.keys(beside).length > 0) return { record: own, outcome: MISPLACED };
    input = parseArguments(typeof inner === "string" ? inner : JSON.stringify(inner ?? {}));
  }
  if (!tool) return { record: own, outcome: UNKNOWN_TOOL };

  const { name, title, origin, frame } = tool.descriptor;
  const record = {
    id,
    name,
    ...(title && { title }),
    ...(origin && { origin }),
    ...(frame && { frame }),
    runsOn: tool.call ? "server" : "page",
    input: fitTool(tool.descriptor).restoreInput(input ?? {}),
  } as const;
  return input ? { record, tool } : { record, outcome: NOT_AN_OBJECT };
}
