import { isReadingVerb, isVerb, terms } from "./words.ts";

/** One thing that the user asked for. */
export interface Task {
  text: string;
  terms: string[];
  /** Its first word, in the form by which words are compared. A question has none. */
  verb?: string;
  /** It only asks, so no tool that changes something may answer it. */
  asks: boolean;
  /** It says what not to do. */
  forbids: boolean;
  /** The sum in it, with words such as "times" as symbols. */
  arithmetic?: string;
}

const COURTESY =
  /^(?:(?:please|now|then|also|and|ok|hi|hey|can you|could you|would you|i want to|i'd like to|i would like to|let's)\b[\s,]*)+/i;
const QUESTION =
  /^(?:what|which|who|where|when|why|how|is|are|was|were|do|does|did|has|have|should)\b/i;
const NEGATION = /^(?:don['’]?t|do not|never|no)\b/i;
/** Quoted text and JSON come first, so that no separator is found inside them. */
const SEPARATOR = /"[^"]*"|“[^”]*”|\{.*\}|((?:[,;.?!]|\s(?:and|then|but))(?:\s(?:and|then))*\s)/gi;
const OPERATOR_WORDS = {
  times: "*",
  x: "*",
  "multiplied by": "*",
  "divided by": "/",
  plus: "+",
  minus: "-",
};

const IDIOMS: [RegExp, string][] = [
  [/\bcheck out$/i, "checkout"],
  [/\bwho am i\b/i, "user account"],
  [/\bhow much\b/i, "price"],
];

/** Splits "open my account and set the city to Lisbon" into its two tasks. */
export function readTasks(request: string, toolTerms: ReadonlySet<string>): Task[] {
  const text = request.replace(/\s+/g, " ").trim();
  const clauses: string[] = [];
  let start = 0;
  let carriedVerb = "";
  for (const { 1: separator, index } of text.matchAll(SEPARATOR)) {
    if (!separator) continue;
    const clause = (carriedVerb + text.slice(start, index)).replace(COURTESY, "");
    const rest = text.slice(index + separator.length).replace(COURTESY, "");
    const sharesVerb = continuesList(clause, rest);
    if (!sharesVerb && !startsTask(rest, toolTerms)) continue;
    clauses.push(clause);
    carriedVerb = sharesVerb ? `${clause.split(" ")[0]} ` : "";
    start = index + separator.length;
  }
  clauses.push(carriedVerb + text.slice(start));
  return clauses.map(readTask).filter((task) => task.text);
}

function startsTask(text: string, toolTerms: ReadonlySet<string>): boolean {
  const [first = "", second = ""] = text.split(" ", 2);
  const [term = ""] = terms(first);
  const takesObject = /^(?:the|my|an?|it)$/i.test(second);
  return (
    QUESTION.test(text) ||
    NEGATION.test(text) ||
    isVerb(term) ||
    (takesObject && toolTerms.has(term))
  );
}

/** "add a lamp and two mugs", or "set the city to Porto and the postcode to 4000". */
function continuesList(clause: string, rest: string): boolean {
  const [verb] = terms(clause);
  if (isVerb(terms(rest.split(" ")[0] ?? "")[0])) return false;
  if (verb === "add") return !/ to /.test(clause) && /^(?:an?|one|two|three|\d+) /i.test(rest);
  return verb === "set" && / to /.test(clause) && /^(?:\S+ ){1,3}to /.test(rest);
}

function readTask(clause: string): Task {
  const text = clause.replace(COURTESY, "").replace(/(?:,? please)?[.?! ]{0,9}$/i, "");
  const arithmetic = findArithmetic(text);
  const plainly = IDIOMS.reduce((said, [idiom, meaning]) => said.replace(idiom, meaning), text);
  const words = terms(plainly);
  const verb = QUESTION.test(text) ? undefined : words[0];
  return {
    text,
    terms: arithmetic ? [...words, "calculate"] : words,
    verb,
    asks: QUESTION.test(text) || isReadingVerb(verb),
    forbids: NEGATION.test(text),
    arithmetic,
  };
}

function findArithmetic(text: string): string | undefined {
  let symbols = text.replace(/\d{4}-\d\d-\d\d|\p{L}-\d+/gu, "").replace(/% of /g, " / 100 * ");
  for (const [word, symbol] of Object.entries(OPERATOR_WORDS)) {
    symbols = symbols.replace(new RegExp(`(?<=[\\d)] ?)${word}(?= ?[\\d(-])`, "gi"), symbol);
  }
  const runs = symbols.match(/[-\d(.][-+*/^%×÷−\d()., ]*/g) ?? [];
  return runs.find((run) => /[\d)] ?[-+*/^%×÷−]+ ?[-\d(.]/.test(run))?.trim();
}
