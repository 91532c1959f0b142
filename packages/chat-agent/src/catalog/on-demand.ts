import type { LanguageModelV4FunctionTool } from "@ai-sdk/provider";
import { cutText, invalidInput, type JsonObject, type Outcome } from "@x/webmcp-core";
import { fitTool } from "../provider/fit-tool.ts";
import type { CatalogTool } from "./catalog.ts";
import { rankTools } from "./rank-tools.ts";

export const SEARCH_TOOLS = "search_tools";
export const CALL_TOOL = "call_tool";

const RESULTS = 8;
const SUMMARY_CHARS = 160;

/** Their text never changes, so the prompt stays small and cacheable however many tools there are. */
export const DISCLOSURE_TOOLS: LanguageModelV4FunctionTool[] = [
  {
    type: "function",
    name: SEARCH_TOOLS,
    description:
      "Finds tools on the open page. Give a query for brief summaries, then a name for that " +
      `tool's input schema. Run it with ${CALL_TOOL}.`,
    inputSchema: {
      type: "object",
      properties: {
        query: { type: "string", description: "What the tool should do. Empty lists them all." },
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
        arguments: { type: "object", description: "As the tool's input schema describes." },
      },
      required: ["name"],
    },
    strict: false,
  },
];

/** Models often give the tool's own name, which they have seen in a description or a result. */
export function findByName(tools: CatalogTool[], name: unknown): CatalogTool | undefined {
  const byOwnName = tools.filter(({ descriptor }) => descriptor.name === name);
  const exact = tools.find(({ functionName }) => functionName === name);
  return exact ?? (byOwnName.length === 1 ? byOwnName[0] : undefined);
}

export const NO_SUCH_TOOL = invalidInput(["name"], `no such tool. Find one with ${SEARCH_TOOLS}.`);

export function searchTools(tools: CatalogTool[], { query, name, offset }: JsonObject): Outcome {
  if (name) {
    const tool = findByName(tools, name);
    if (!tool) return NO_SUCH_TOOL;
    const { description, inputSchema } = fitTool(tool.descriptor);
    const text = JSON.stringify({ name: tool.functionName, description, inputSchema });
    return { status: "ok", text };
  }
  const matches = typeof query === "string" && query.trim() ? rankTools(tools, query) : tools;
  const start = typeof offset === "number" && offset > 0 ? Math.floor(offset) : 0;
  const summaries = matches.slice(start, start + RESULTS).map(({ descriptor, functionName }) => ({
    name: functionName,
    summary: cutText(fitTool(descriptor).description, SUMMARY_CHARS),
  }));
  const answer = { tools: summaries, matches: matches.length, toolsOnPage: tools.length };
  return { status: "ok", text: JSON.stringify(answer) };
}
