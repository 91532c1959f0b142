import type { LanguageModelV4FunctionTool } from "@ai-sdk/provider";
import { createNameMap } from "@x/tool-name-mapper";
import type { PageTool, ServerTool } from "@x/webmcp-core";
import { isConsequential } from "../profile/approval-policy.ts";
import type { Settings } from "../profile/profile.ts";
import { fitTool } from "../provider/fit-tool.ts";
import type { CallRecord } from "../thread/thread.ts";
import { CALL_TOOL, DISCLOSURE_TOOLS, SEARCH_TOOLS } from "./on-demand.ts";
import { leftOut, type PageToolSet, pageToolKey } from "./page-tools.ts";

/** Above this many page tools, the model searches for them instead of being shown them all. */
export const MAX_DIRECT_TOOLS = 64;
const MAX_PROVIDER_TOOLS = 128;

export interface CatalogTool {
  descriptor: PageTool;
  functionName: string;
  /** Present for a server tool. */
  call?: ServerTool["call"];
}

/** The tools of one run. */
export interface Catalog {
  /** What the model is offered. */
  functions(): LanguageModelV4FunctionTool[];
  /** The tools behind the search and call pair, when the model has that pair. */
  searchable?: CatalogTool[];
  byFunctionName(functionName: string): CatalogTool | undefined;
  find(record: Pick<CallRecord, "runsOn" | "name" | "frame">): CatalogTool | undefined;
  diagnostics: string[];
}

interface Sources {
  serverTools: ServerTool[];
  page: PageToolSet;
  settings: Settings;
  canAsk: boolean;
}

export function createCatalog({ serverTools, page, settings, canAsk }: Sources): Catalog {
  const diagnostics = [...page.diagnostics];
  const serverNames = new Set(serverTools.map(({ descriptor }) => descriptor.name.toLowerCase()));
  const pageTools = page.tools.filter((tool) => {
    if (serverNames.has(tool.name.toLowerCase())) {
      diagnostics.push(leftOut(tool.name, "a server tool has that name"));
      return false;
    }
    return canAsk || settings.allowConsequentialPageTools || !isConsequential(tool);
  });

  const isOnDemand =
    (settings.toolDisclosure === "on-demand" && settings.allowPageTools) ||
    pageTools.length > MAX_DIRECT_TOOLS ||
    pageTools.length + serverTools.length > MAX_PROVIDER_TOOLS;
  const reserved = isOnDemand ? [SEARCH_TOOLS, CALL_TOOL] : [];
  // The server's names are given out first, so that no page can take or change one.
  const onServer = nameTools(serverTools, reserved);
  const onPage = nameTools(
    pageTools.map((descriptor) => ({ descriptor })),
    [...reserved, ...onServer.map(({ functionName }) => functionName)],
  );
  const all = [...onServer, ...onPage];
  const serverToolsFit = onServer.length + reserved.length <= MAX_PROVIDER_TOOLS;
  const direct = !isOnDemand ? all : serverToolsFit ? onServer : [];

  return {
    functions: () => [...direct.map(toFunction), ...(isOnDemand ? DISCLOSURE_TOOLS : [])],
    searchable: isOnDemand ? all.slice(direct.length) : undefined,
    byFunctionName: (name) => all.find(({ functionName }) => functionName === name),
    find: ({ runsOn, name, frame }) =>
      (runsOn === "page" ? onPage : onServer).find(
        ({ descriptor }) => descriptor.name === name && descriptor.frame === frame,
      ),
    diagnostics,
  };
}

function nameTools(tools: Omit<CatalogTool, "functionName">[], reserved: string[]): CatalogTool[] {
  const keys = tools.map(({ descriptor }) => pageToolKey(descriptor));
  const names = createNameMap(keys, { reserved });
  return tools
    .map(({ descriptor, call }) => {
      const functionName = names.functionNameOf(pageToolKey(descriptor)) as string;
      return { descriptor, call, functionName };
    })
    .sort((a, b) => (a.functionName < b.functionName ? -1 : 1));
}

function toFunction({ descriptor, functionName }: CatalogTool): LanguageModelV4FunctionTool {
  const { description, inputSchema } = fitTool(descriptor);
  // Under OpenAI's strict mode, optional arguments come back as blanks.
  return { type: "function", name: functionName, description, inputSchema, strict: false };
}
