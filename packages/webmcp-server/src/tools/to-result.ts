import type { InvokeResult, Outcome } from "@x/webmcp-core";

/** An outcome in the shape of an MCP result, which pages get too. */
export function toResult({ status, text }: Outcome): InvokeResult {
  return { content: [{ type: "text", text }], isError: status !== "ok" };
}
