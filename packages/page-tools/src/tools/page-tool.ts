import type { JsonObject, JsonSchema, ToolAnnotations } from "@x/webmcp-core";
import { type PageToolOptions, readSettings, type Settings } from "../options.ts";
import { watchPagePasswords } from "../secrets/shown-passwords.ts";

/** A plain WebMCP tool, for `registerTools` or for `document.modelContext.registerTool`. */
export interface PageToolDefinition<Answer = unknown> {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  annotations: ToolAnnotations;
  execute(input?: JsonObject, context?: { signal?: AbortSignal }): Promise<Answer>;
}

interface Parts<Answer> extends Pick<PageToolDefinition, "name" | "title" | "description"> {
  properties?: JsonObject;
  required?: string[];
  annotations?: ToolAnnotations;
  /** No runtime checks input against the schema, so `run` has to. */
  run(input: JsonObject, settings: Settings, signal?: AbortSignal): Answer | Promise<Answer>;
}

export const CURSOR = { type: "string", description: "nextCursor of an earlier answer." };

export function createPageTool<Answer>(
  options: PageToolOptions,
  { properties = {}, required, run, ...parts }: Parts<Answer>,
): PageToolDefinition<Answer> {
  // A bad option is the developer's to hear of, now.
  readSettings(options);
  watchPagePasswords();
  return {
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    ...parts,
    inputSchema: { type: "object", properties, ...(required && { required }) },
    execute: async (input, context) => run(input ?? {}, readSettings(options), context?.signal),
  };
}
