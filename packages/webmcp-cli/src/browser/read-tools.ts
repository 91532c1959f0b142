import {
  isJsonObject,
  isToolName,
  type JsonSchema,
  nestsDeeperThan,
  type PageTool,
  readAnnotations,
} from "@x/webmcp-core";
import type { Protocol } from "devtools-protocol";
import type { BridgeReport } from "../page/bridge-contract.ts";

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
export function readReport(payload: string): BridgeReport {
  try {
    const { kind, runtime, tools } = JSON.parse(payload);
    if (kind === "navigating") return { kind };
    if (kind !== "tools") return { kind: "failed" };
    return {
      kind,
      runtime: runtime === "native" ? runtime : "polyfill",
      tools: readBridgedTools(tools),
    };
  } catch {
    return { kind: "failed" };
  }
}

function readBridgedTools(tools: unknown): PageTool[] {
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
