import type { JsonObject, ToolDescriptor } from "@x/webmcp-core";
import { type PageToolOptions, readSettings, type Settings } from "../options.ts";
import { watchPagePasswords } from "../secrets/shown-passwords.ts";

/** A plain WebMCP tool, for `registerTools` or for `document.modelContext.registerTool`. */
export interface PageToolDefinition<Answer = unknown> extends ToolDescriptor {
  execute(input?: JsonObject, context?: { signal?: AbortSignal }): Promise<Answer>;
}

/** No runtime checks input against the schema, so `run` has to. */
export function createPageTool<Answer>(
  descriptor: ToolDescriptor,
  options: PageToolOptions,
  run: (input: JsonObject, settings: Settings, signal?: AbortSignal) => Answer | Promise<Answer>,
): PageToolDefinition<Answer> {
  // A bad option is the developer's to hear of, now.
  readSettings(options);
  watchPagePasswords();
  return {
    ...descriptor,
    execute: async (input, context) => run(input ?? {}, readSettings(options), context?.signal),
  };
}
