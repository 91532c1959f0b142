import {
  isJsonObject,
  isToolName,
  type JsonSchema,
  nestsDeeperThan,
  type PageTool,
  readAnnotations,
} from "@x/webmcp-core";
import type { Protocol } from "devtools-protocol";
import { BRIDGE_GLOBAL, type Bridge } from "../page/bridge-contract.ts";
import type { Runtime, TabTool } from "../protocol/response.ts";
import type { Target } from "./connection.ts";

/** One document in one frame. A navigation replaces the whole object. */
export interface Frame {
  id: string;
  parentId?: string;
  /** The frame's place below the page, such as `"0.2"`. Absent for the page itself. */
  place?: string;
  childCount: number;
  /** The target of the process that the frame is in. */
  target: Target;
  url: string;
  origin: string;
  /** The page's own JavaScript world, by its unique id. */
  context?: string;
  /** The protocol's WebMCP domain works in this frame's target. */
  hasDomain: boolean;
  /** The domain missed the tools that this document had already, so the bridge lists them. */
  wasMissed: boolean;
  announced: Map<string, { tool: PageTool; toolId?: string }>;
  bridged?: { runtime: Runtime; tools: PageTool[] } | "failed";
  /** What to call when this document goes away. */
  onLeave: Set<() => void>;
}

/** Calls a method of the document's bridge. */
export async function askBridge<Method extends keyof Bridge>(
  frame: Frame,
  method: Method,
  ...args: Parameters<Bridge[Method]>
): Promise<Awaited<ReturnType<Bridge[Method]>> | undefined> {
  if (!frame.context) return undefined;
  const { result } = await frame.target.send("Runtime.callFunctionOn", {
    uniqueContextId: frame.context,
    functionDeclaration: `(...args) => ${BRIDGE_GLOBAL}.${method}(...args)`,
    arguments: args.map((value) => ({ value })),
    awaitPromise: true,
    returnByValue: true,
  });
  return result.value;
}

export function toolsOf(frame: Frame): TabTool[] {
  const bridged = typeof frame.bridged === "object" ? frame.bridged.tools : [];
  const announced = [...frame.announced.values()].map(({ tool }) => tool);
  const byName = new Map([...bridged, ...announced].map((tool) => [tool.name, tool]));
  const { id: frameId, origin, place } = frame;
  return [...byName.values()].map((tool) => ({ ...tool, origin, frameId, frame: place }));
}

export function readAnnouncedTool(tool: Protocol.WebMCP.Tool): PageTool {
  const { readOnly, consequential, untrustedContent, debugging, autosubmit } =
    tool.annotations ?? {};
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: readSchema(tool.inputSchema),
    annotations: readAnnotations({
      readOnlyHint: readOnly,
      consequentialHint: consequential,
      untrustedContentHint: untrustedContent,
      debugging,
    }),
    declarative: tool.backendNodeId !== undefined || autosubmit || undefined,
  };
}

/** A page can call the bridge's binding itself, so nothing in a report is taken on trust. */
export function readBridgedTools(tools: unknown): PageTool[] {
  return (Array.isArray(tools) ? tools : []).filter(isJsonObject).flatMap((tool) => {
    const { name, description } = tool;
    if (!isToolName(name) || typeof description !== "string") return [];
    return {
      name,
      description,
      inputSchema: readSchema(tool.inputSchema),
      annotations: readAnnotations(tool.annotations),
      declarative: tool.declarative === true || undefined,
      hintsDropped: tool.hintsDropped === true || undefined,
    };
  });
}

// Far deeper than any real schema or result, and shallow enough for every recursive reader.
export const MAX_JSON_DEPTH = 128;

function readSchema(schema: unknown): JsonSchema {
  if (!isJsonObject(schema)) return { type: "object", properties: {} };
  if (!nestsDeeperThan(schema, MAX_JSON_DEPTH)) return schema;
  return { not: {}, description: "The page's schema nests too deeply, so no input is accepted." };
}
