import { readArguments } from "./read-arguments.ts";
import type { Task } from "./task.ts";
import type { Tool } from "./tool.ts";
import { isChangingVerb, isVerb, splitWords, spokenName } from "./words.ts";

const POINTS = {
  wordInName: 2,
  wordElsewhere: 1.3,
  namesItsObject: 1,
  takesAnId: 2,
  usesItsVeryVerb: 0.1,
  missingArgument: -0.6,
  needsAList: -0.3,
  /** A site's own tool beats one that works on any page. */
  generic: -0.2,
};

const ASKS_ABOUT_A_DEED = /^(?:\w+ )?(?:did|have|has|was|were|should)\b/i;

/** The tool that fits the user's words best. Results have no say here, so none can steer it. */
export function chooseTool(task: Task, tools: readonly Tool[]): Tool | undefined {
  let best: Tool | undefined;
  let bestScore = 0;
  for (const tool of tools) {
    const score = scoreTool(task, tool);
    if (score > bestScore) [best, bestScore] = [tool, score];
  }
  return best;
}

function scoreTool(task: Task, tool: Tool): number {
  if (task.asks && tool.changes) return 0;
  // "Did I water the plants?" is no order to water them.
  if (ASKS_ABOUT_A_DEED.test(task.text) && !tool.reads) return 0;
  if (isCalledByName(task, tool)) return 100 + tool.name.length;
  if (!agreesOnVerb(task, tool)) return 0;

  const wanted = new Set(task.terms);
  // Every reading tool "gets" something, so that word alone chooses none of them.
  wanted.delete("get");
  const matched = [...wanted].filter(
    (term) => tool.nameTerms.includes(term) || tool.otherTerms.has(term),
  );
  const inName = matched.filter((term) => tool.nameTerms.includes(term)).length;
  // One word of a description is enough to try a tool only when that can do no harm.
  if (inName === 0 && matched.length < (tool.reads ? 1 : 2)) return 0;

  const { input, missing } = readArguments(task, tool);
  const object = tool.nameTerms.findLast((term) => !isVerb(term) && !/^\d/.test(term));
  const evidence: Record<keyof typeof POINTS, number | boolean> = {
    wordInName: inName,
    wordElsewhere: matched.length - inName,
    namesItsObject: wanted.has(object ?? ""),
    takesAnId: Object.values(input).some((value) => /^[a-z]+-?\d+$/i.test(String(value))),
    usesItsVeryVerb: splitWords(tool.name).includes(splitWords(task.text)[0] ?? ""),
    missingArgument: missing.length,
    needsAList: tool.parameters.some(({ required, type }) => required && type === "array"),
    generic: tool.name.startsWith("page_"),
  };
  return Object.entries(POINTS).reduce(
    (score, [kind, points]) => score + points * Number(evidence[kind as keyof typeof POINTS]),
    0,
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
  if (tool.nameTerms.includes(verb) && !tool.nameTerms.some(isVerb)) return true;
  if (isChangingVerb(verb) && tool.reads) return false;
  if (!isChangingVerb(verb) && !tool.changes) return true;
  const [described] = tool.otherTerms;
  return (
    verb === described ||
    (!tool.changes && tool.nameTerms.some((term) => task.terms.includes(term)))
  );
}
