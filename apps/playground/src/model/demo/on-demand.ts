import { isJsonObject, type JsonObject } from "@x/webmcp-core";
import type { Result } from "./conversation.ts";
import { readTool, type Tool } from "./tool.ts";

// The pair that a chat offers in place of a page's tools, when there are too many to list.
const SEARCH = "search_tools";
const CALL = "call_tool";

export interface Call {
  name: string;
  input: JsonObject;
}

/** The tools that one task can use: those on offer, and those that its searches have found. */
export function createToolbox(offered: readonly Tool[], results: Result[]) {
  const isOnDemand = [SEARCH, CALL].every((name) => offered.some((tool) => tool.name === name));
  const direct = isOnDemand
    ? offered.filter(({ name }) => name !== SEARCH && name !== CALL)
    : offered;
  const answers = results
    .flatMap(({ role, value }) => (role === "discover" ? [value] : []))
    .filter(isJsonObject);
  const searches = answers.filter(({ tools }) => Array.isArray(tools));
  const described = answers.filter(({ inputSchema }) => inputSchema);
  const records = [...searches.flatMap(({ tools }) => tools).filter(isJsonObject), ...described];
  const found = new Map(
    records.map(({ name, summary, description = summary, inputSchema }) => [
      name,
      readTool(String(name), String(description), inputSchema),
    ]),
  );
  const attempts = results.filter(({ role }) => role === "discover").length;
  // An answer that is not understood would be asked for again and again.
  const canDiscover = isOnDemand && attempts === searches.length + described.length;

  return {
    tools: [...direct, ...found.values()],

    /** A search for tools, unless this task has already made `limit` of them. */
    search(query: string, limit: number): Call | undefined {
      return canDiscover && searches.length < limit
        ? { name: SEARCH, input: { query } }
        : undefined;
    },

    /** The call that fetches a tool's schema, while only its summary is known. */
    describe({ name }: Tool): Call | undefined {
      const isKnown = !found.has(name) || described.some((tool) => tool.name === name);
      return canDiscover && !isKnown ? { name: SEARCH, input: { name } } : undefined;
    },

    call({ name }: Tool, input: JsonObject): Call {
      return found.has(name) ? { name: CALL, input: { name, arguments: input } } : { name, input };
    },
  };
}

export type Toolbox = ReturnType<typeof createToolbox>;
