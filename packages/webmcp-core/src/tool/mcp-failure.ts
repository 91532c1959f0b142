import { isJsonObject } from "./descriptor.ts";

/** The reason in `{ content, isError: true }`, with which a tool ported from MCP reports a failure. */
export function mcpFailure(result: unknown): string | undefined {
  if (!isJsonObject(result) || result.isError !== true) return undefined;
  const texts = [result.content].flat().map((part) => isJsonObject(part) && part.text);
  return texts.filter((text) => typeof text === "string").join("\n") || JSON.stringify(result);
}
