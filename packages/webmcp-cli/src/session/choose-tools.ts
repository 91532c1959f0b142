import type { ToolChoice } from "../protocol/request.ts";
import { CommandError, type ListedTool, type TabTool } from "../protocol/response.ts";
import { mustConfirm, type Policy } from "./policy.ts";
import { summarize } from "./summarize-tool.ts";

const MAX_CANDIDATES = 16;

export function matching(tools: TabTool[], { tool, frameId }: ToolChoice): TabTool[] {
  const frame = frameId?.toUpperCase();
  return tools.filter(
    (each) => (!tool || each.name === tool) && (!frame || each.frameId.toUpperCase() === frame),
  );
}

export function toolNotFound(tools: TabTool[], { tool = "", frameId }: ToolChoice): CommandError {
  // Models often swap dots for underscores, or change the case.
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");
  const alike = tools.filter(({ name }) => plain(name).includes(plain(tool)));
  const hint = alike.length > 0 ? "These are alike." : "List the tools to see what there is.";
  return new CommandError(
    "webmcp_tool_not_found",
    `${frameId ? "That frame" : "The page"} has no tool "${tool}". ${hint}`,
    alike.length > 0 ? candidates(alike) : null,
  );
}

export function ambiguousTool(tools: TabTool[]): CommandError {
  return new CommandError(
    "webmcp_ambiguous_tool",
    `${tools.length} frames have a tool of this name. Choose one by its frameId, with --frame.`,
    candidates(tools),
  );
}

function candidates(tools: TabTool[]) {
  return { untrusted: true, candidates: tools.slice(0, MAX_CANDIDATES).map(summarize) } as const;
}

export function toListedTool(tool: TabTool, policy: Policy): ListedTool {
  const { name, description, inputSchema, annotations: hints = {}, frameId, origin } = tool;
  const annotations = {
    readOnly: hints.readOnlyHint ?? false,
    consequential: hints.consequentialHint ?? false,
    untrustedContent: hints.untrustedContentHint ?? false,
    debugging: hints.debugging ?? false,
  };
  const needsConfirmation = mustConfirm(policy, tool);
  return { name, description, inputSchema, annotations, frameId, origin, needsConfirmation };
}
