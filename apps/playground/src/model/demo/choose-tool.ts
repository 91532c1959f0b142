import { readArguments } from "./read-arguments.ts";
import type { Task } from "./task.ts";
import type { Tool } from "./tool.ts";
import { isChangingVerb, isVerb, spokenName } from "./words.ts";

const MIN_SCORE = 2;

/** The tool that fits the user's words best. Results have no say here, so none can steer it. */
export function chooseTool(task: Task, tools: readonly Tool[]): Tool | undefined {
  let best: Tool | undefined;
  let bestScore = MIN_SCORE;
  for (const tool of tools) {
    const score = scoreTool(task, tool);
    if (score > bestScore) [best, bestScore] = [tool, score];
  }
  return best;
}

function scoreTool(task: Task, tool: Tool): number {
  if (task.asks && tool.changes) return 0;
  if (isCalledByName(task, tool)) return 100 + tool.name.length;
  if (!agreesOnVerb(task, tool)) return 0;

  const wanted = new Set(task.terms);
  // Every reading tool "gets" something, so that word alone chooses none of them.
  const gets = wanted.delete("get");
  const inName = tool.nameTerms.filter((term) => wanted.has(term)).length;
  const elsewhere = [...wanted].filter((term) => tool.otherTerms.has(term)).length;
  if (inName + elsewhere === 0) return 0;

  const { input, missing } = readArguments(task, tool);
  const nouns = tool.nameTerms.filter((term) => !isVerb(term));
  const isAboutIt = wanted.has(nouns.at(-1) ?? "");
  const takesAnId = Object.values(input).some((value) => /^[a-z]+-?\d+$/i.test(String(value)));
  const needsLists = tool.parameters.some(({ required, type }) => required && type === "array");
  return (
    2 * inName +
    1.1 * elsewhere +
    (isAboutIt ? 1 : 0) +
    (takesAnId ? 2 : 0) +
    (gets && tool.verb === "get" ? 0.2 : 0) -
    (needsLists ? 0.5 : 0) -
    0.6 * missing.length
  );
}

function isCalledByName(task: Task, tool: Tool): boolean {
  const name = spokenName(tool.name);
  return task.text.split(" ").some((word) => /\w[._]\w/.test(word) && spokenName(word) === name);
}

/** "Cancel my order" must not run the tool that places one, however many words they share. */
function agreesOnVerb(task: Task, tool: Tool): boolean {
  const verb = task.verb ?? "";
  if (verb === tool.verb || tool.nameTerms[0] === verb) return true;
  if (isChangingVerb(verb) && tool.reads) return false;
  if (!isChangingVerb(verb) && !tool.changes) return true;
  const [described] = tool.otherTerms;
  return (
    verb === described ||
    (!tool.changes && tool.nameTerms.some((term) => task.terms.includes(term)))
  );
}
