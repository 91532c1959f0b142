import type { LanguageModelV4FunctionTool } from "@ai-sdk/provider";
import { createNameMap } from "@x/tool-name-mapper";
import { compareText, isConsequential, type PageTool, type ServerTool } from "@x/webmcp-core";
import type { Settings } from "../profile/settings.ts";
import { fitTool } from "../provider/fit-tool.ts";
import type { CallRecord } from "../thread/thread.ts";
import { CALL_TOOL, DISCLOSURE_TOOLS, SEARCH_TOOLS } from "./on-demand.ts";
import { leftOut, type PageToolSet, pageToolKey } from "./page-tools.ts";

/** Above this many page tools, the model searches for them instead of being shown them all. */
export const MAX_DIRECT_TOOLS = 64;
const MAX_PROVIDER_TOOLS = 128;

export interface CatalogTool {
  descriptor: PageTool;
  /** Present for a server tool. */
  call?: ServerTool["call"];
}

interface NamedTool extends CatalogTool {
  functionName: string;
}

/** The tools of one run. */
export interface Catalog {
  /** The model has the search and call pair. */
  isOnDemand: boolean;
  /** What the model is offered. */
  functions(): LanguageModelV4FunctionTool[];
  /** The tools behind the search and call pair. */
  searchable(): NamedTool[];
  /** By function name, or else by the tool's own, which a model may have read in a description. */
  byName(name: unknown): NamedTool | undefined;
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
  const pageTools: CatalogTool[] = [];
  for (const descriptor of page.tools) {
    if (serverNames.has(descriptor.name.toLowerCase())) {
      diagnostics.push(leftOut(descriptor.name, "a server tool has that name"));
    } else if (canAsk || settings.allowConsequentialPageTools || !isConsequential(descriptor)) {
      pageTools.push({ descriptor });
    }
  }

  const isOnDemand =
    (settings.toolDisclosure === "on-demand" && settings.allowPageTools) ||
    pageTools.length > MAX_DIRECT_TOOLS ||
    pageTools.length + serverTools.length > MAX_PROVIDER_TOOLS;
  const reserved = isOnDemand ? [SEARCH_TOOLS, CALL_TOOL] : [];
  // The server's names are given out first, so that no page can take or change one.
  const onServer = nameTools(serverTools, reserved);
  let named: NamedTool[] | undefined;
  // On first use, because a run that neither searches nor calls needs no names for 1,000 tools.
  function all(): NamedTool[] {
    const taken = onServer.map(({ functionName }) => functionName);
    named ??= [...onServer, ...nameTools(pageTools, [...reserved, ...taken])];
    return named;
  }
  const serverToolsFit = onServer.length + reserved.length <= MAX_PROVIDER_TOOLS;
  const besidePair = serverToolsFit ? onServer : [];

  return {
    isOnDemand,
    functions: () =>
      isOnDemand ? [...besidePair.map(toFunction), ...DISCLOSURE_TOOLS] : all().map(toFunction),
    searchable: () => all().slice(besidePair.length),
    byName(name) {
      const exact = all().find(({ functionName }) => functionName === name);
      if (exact) return exact;
      const [only, other] = all().filter(({ descriptor }) => descriptor.name === name);
      return other ? undefined : only;
    },
    find: ({ runsOn, name, frame }) =>
      (runsOn === "page" ? pageTools : onServer).find(
        ({ descriptor }) => descriptor.name === name && descriptor.frame === frame,
      ),
    diagnostics,
  };
}

/** Sorted, because any change in the tools' order loses the provider's prompt cache. */
function nameTools(tools: CatalogTool[], reserved: string[]): NamedTool[] {
  const keys = tools.map(({ descriptor }) => pageToolKey(descriptor));
  const names = createNameMap(keys, { reserved });
  return tools
    .map(({ descriptor, call }) => {
      const functionName = names.functionNameOf(pageToolKey(descriptor)) as string;
      return { descriptor, call, functionName };
    })
    .sort((a, b) => compareText(a.functionName, b.functionName));
}

function toFunction({ descriptor, functionName }: NamedTool): LanguageModelV4FunctionTool {
  const { description, inputSchema } = fitTool(descriptor);
  // Under OpenAI's strict mode, optional arguments come back as blanks.
  return { type: "function", name: functionName, description, inputSchema, strict: false };
}
