import { checkPageTool, MAX_DIRECT_TOOLS, providerProblems } from "@x/chat-agent";
import type { Finding, TabTool } from "../protocol/response.ts";
import { quote, quoteNames } from "./quote.ts";
import { schemaProblem } from "./schema-problem.ts";

/** The size of what a model reads when it is offered these tools. */
export function catalogBytes(tools: TabTool[]): number {
  return tools
    .map(({ name, description, inputSchema }) => JSON.stringify({ name, description, inputSchema }))
    .reduce((bytes, text) => bytes + Buffer.byteLength(text), 0);
}

/** What is wrong with tools that did register. */
export function* toolFindings(tools: TabTool[]): Generator<Finding> {
  for (const [problem, names] of byProblem(tools, (tool) => [schemaProblem(tool.inputSchema)])) {
    yield {
      code: "invalid-schema",
      severity: "error",
      message: `The input schema of ${names} is not valid: ${quote(problem)}.`,
      fix: 'Make it a JSON Schema with type "object". Browsers accept anything here, and agents do not.',
    };
  }
  for (const [problem, names] of byProblem(tools, (tool) => [checkPageTool(tool)])) {
    yield {
      code: "left-out-of-chat",
      severity: "warning",
      message: `The chat leaves out ${names}: ${quote(problem)}.`,
      fix: "Bring the tool within that limit, or split it.",
    };
  }
  for (const [problem, names] of byProblem(tools, providerProblems)) {
    yield {
      code: "provider-refuses",
      severity: "warning",
      message: `A model provider refuses ${names} as written: ${quote(problem)}.`,
      fix: "Change it. The chat adapts such a tool, but in other agents one can fail every request.",
    };
  }

  // The browser fills in `false` for every hint as soon as a tool has any annotations.
  const unmarked = tools.filter((tool) => !tool.annotations && !tool.declarative);
  if (unmarked.length > 0) {
    yield {
      code: "missing-annotations",
      severity: "warning",
      message: `Agents cannot tell when to ask the user about ${quoteNames(unmarked.map(({ name }) => name))}, for lack of annotations.`,
      fix: "Set readOnlyHint, true or false, and consequentialHint on what pays, sends or deletes.",
    };
  }
  if (tools.length > MAX_DIRECT_TOOLS) {
    yield {
      code: "too-many-tools",
      severity: "warning",
      message:
        `The page has ${tools.length} tools, a catalog of ${catalogBytes(tools)} bytes. Above ` +
        `${MAX_DIRECT_TOOLS}, the chat has to search them, and other agents may drop them all.`,
      fix: "Register only the tools of the current view, and merge those that differ in one value.",
    };
  }
}

/** Each problem once, with the names of the tools that have it. */
function byProblem(tools: TabTool[], problemsOf: (tool: TabTool) => (string | undefined)[]) {
  const found = tools.flatMap((tool) =>
    problemsOf(tool).flatMap((problem) => (problem ? [{ problem, name: tool.name }] : [])),
  );
  return [...Map.groupBy(found, ({ problem }) => problem)].map(
    ([problem, group]) => [problem, quoteNames(group.map(({ name }) => name))] as const,
  );
}
