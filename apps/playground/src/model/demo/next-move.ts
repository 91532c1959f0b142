import { chooseTool } from "./choose-tool.ts";
import type { Purpose, Result } from "./conversation.ts";
import { findCandidates, findSources } from "./look-up.ts";
import { plain } from "./markdown.ts";
import type { Call, Toolbox } from "./on-demand.ts";
import { isCopied, isReference, readArguments } from "./read-arguments.ts";
import { reportNoTool } from "./report.ts";
import type { Task } from "./task.ts";
import type { Parameter, Tool } from "./tool.ts";
import { spokenName } from "./words.ts";

export type Move = (Call & Omit<Purpose, "task">) | { text: string };

interface Progress {
  task: Task;
  toolbox: Toolbox;
  /** The results of this task's calls so far. */
  results: Result[];
  /** The results from before this task. */
  memory: Result[];
}

/** The call that brings a task nearer, or what to tell the user when there is none. */
export function nextMove(progress: Progress): Move {
  const { task, toolbox } = progress;
  const tool = chooseTool(task, toolbox.tools);
  const discovery = toolbox.search(task.text, 1) ?? (tool && toolbox.describe(tool));
  if (discovery) return discover(discovery);
  if (!tool) return { text: reportNoTool(task.text, toolbox.tools) };

  const { input, missing, subject } = readArguments(task, tool);
  for (const parameter of missing) {
    if (!isReference(parameter)) return askFor(parameter, tool);
    const resolved = resolve(parameter, tool, isCopied(parameter) ? "" : subject, progress);
    if (!("value" in resolved)) return resolved;
    input[parameter.name] = resolved.value;
  }
  return { ...toolbox.call(tool, input), role: "act", tool: tool.name };
}

/** The id or address of what the user named, or the move that will find it. */
function resolve(
  parameter: Parameter,
  goal: Tool,
  subject: string,
  progress: Progress,
): Move | { value: unknown } {
  const { task, toolbox, results, memory } = progress;
  // A copied value may have changed since it was last seen, so "it" does not spare the look-up.
  const refersBack =
    !subject && !isCopied(parameter) && /\b(?:it|its|that|this|them|another)\b/i.test(task.text);
  const lookUps = results.filter(({ role }) => role === "look-up");
  const lookUp = refersBack ? undefined : lookUpMove(parameter, goal, subject, toolbox);
  if (lookUp && !lookUps.some(({ tool }) => tool === lookUp.tool)) return lookUp;

  // "It" never means something that only untrusted text has named.
  const known = lookUps.length > 0 ? lookUps : memory.filter(({ untrusted }) => !untrusted);
  const [candidates = []] = known
    .toReversed()
    .map((result) => findCandidates(parameter, subject, result))
    .filter((found) => found.length > 0);
  const [first, second] = candidates;
  if (second) {
    const labels = candidates.slice(0, 8).map(({ label }) => plain(label));
    return { text: `Which do you mean: ${labels.join(", ")}?` };
  }
  if (first) return first;
  if (!lookUp || !subject) return askFor(parameter, goal);
  return {
    text: `\`${lookUp.tool}\` found nothing for “${plain(subject)}”, so I did not run \`${goal.name}\`.`,
  };
}

/** A call of a tool that searches for the subject, or that lists everything. */
function lookUpMove(parameter: Parameter, goal: Tool, subject: string, toolbox: Toolbox) {
  for (const source of findSources(parameter, goal, toolbox.tools)) {
    const description = toolbox.describe(source);
    if (description) return discover(description);
    const query = source.parameters.find(({ name }) =>
      /^(?:query|q|search|keywords?|name|text)$/.test(name),
    );
    const input = query && subject ? { [query.name]: subject } : {};
    if (source.parameters.every(({ name, required }) => !required || name in input)) {
      return { ...toolbox.call(source, input), role: "look-up" as const, tool: source.name };
    }
  }
  const search = toolbox.search(
    `search list ${spokenName(parameter.name)} ${parameter.description}`,
    2,
  );
  return search && discover(search);
}

function discover(call: Call) {
  return { ...call, role: "discover" as const, tool: call.name };
}

function askFor({ name, choices }: Parameter, tool: Tool): Move {
  const options = choices.length > 0 ? ` (${plain(choices.join(", "))})` : "";
  return {
    text: `I can do that with \`${tool.name}\`. Which ${spokenName(name)}${options} should I use?`,
  };
}
