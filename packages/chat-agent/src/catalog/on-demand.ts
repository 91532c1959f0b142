import type { LanguageModelV4FunctionTool } from "@ai-sdk/provider";
import { cutText, invalidInput, type JsonObject, type Outcome } from "@x/webmcp-core";
import { fitTool } from "../provider/fit-tool.ts";
import type { Catalog } from "./catalog.ts";
import { rankTools } from "./rank-tools.ts";

export const SEARCH_TOOLS = "search_tools";
export const CALL_TOOL = "call_tool";

const RESULTS = 12;
const SUMMARY_CHARS = 160;

/** Their text never changes, so the prompt stays small and cacheable however many tools there are. */
export const DISCLOSURE_TOOLS: LanguageModelV4FunctionTool[] = [
  {
    type: "function",
    name: SEARCH_TOOLS,
    description:
      "Finds tools on the open page. Give a query for brief summaries, then a name for that " +
      `tool's input schema. Run it with ${CALL_TOOL}. If none fits, search in other words.`,
    inputSchema: {
      type: "object",
      properties: {
        query: {
          type: "string",
          description: "The action and its object, such as 'cancel order'. Empty lists them all.",
        },
        offset: { type: "integer", description: "How many results to skip." },
        name: { type: "string", description: "A name from an earlier search." },
      },
    },
    strict: false,
  },
  {
    type: "function",
    name: CALL_TOOL,
    description: `Runs a tool that ${SEARCH_TOOLS} found.`,
    inputSchema: {
      type: "object",
      properties: {
        name: { type: "string" },
        arguments: {
          type: "object",
          description: "As the tool's input schema describes.",
          additionalProperties: true,
        },
      },
      required: ["name"],
    },
    strict: false,
  },
];

export const NO_SUCH_TOOL = invalidInput(["name"], `no such tool. Find one with ${SEARCH_TOOLS}.`);

export function searchTools(catalog: Catalog, { query, name, offset }: JsonObject): Outcome {
  const tool = name ? catalog.byName(name) : undefined;
  if (tool) {
    const { description, inputSchema } = fitTool(tool.descriptor);
    const text = JSON.stringify({ name: tool.functionName, description, inputSchema });
    return { status: "ok", text };
  }
  if (name && !query) return NO_SUCH_TOOL;
  const tools = catalog.searchable();
  const matches = typeof query === "string" && query.trim() ? rankTools(tools, query) : tools;
  const start = typeof offset === "number" && offset > 0 ? Math.floor(offset) : 0;
  const summaries = matches.slice(start, start + RESULTS).map(({ descriptor, functionName }) => ({
    name: functionName,
    summary: cutText(fitTool(descriptor).description, SUMMARY_CHARS),
  }));
  const answer = { tools: summaries, matches: matches.length, toolsOnPage: tools.length };
  return { status: "ok", text: JSON.stringify(answer) };
}
