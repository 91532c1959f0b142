import type { Tool } from "@modelcontextprotocol/server";
import type { ToolDescriptor } from "@x/webmcp-core";

export function toMcpTool({ inputSchema, annotations, ...rest }: ToolDescriptor): Tool {
  const tool: Tool = { ...rest, inputSchema: inputSchema as Tool["inputSchema"] };
  if (!annotations) return tool;
  return {
    ...tool,
    // Only the first of these means quite the same, so the originals travel too.
    annotations: {
      readOnlyHint: annotations.readOnlyHint,
      destructiveHint: annotations.consequentialHint,
      openWorldHint: annotations.untrustedContentHint,
    },
    _meta: { "webmcp/annotations": annotations },
  };
}
