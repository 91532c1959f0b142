import { ToolError } from "@x/webmcp-core";
import { essence, fold } from "../../text/fold.ts";
import { quote } from "../../text/quote.ts";
import { tidy } from "../../text/tidy.ts";
import type { Choice, GivenValue } from "../field.ts";

const YES = /^(true|yes|y|on|1|checked|enabled|oui|ja|si|sim)$/;
const NO = /^(false|no|n|off|0|unchecked|disabled|non|nein|nao|)$/;
const MAX_NAMED_CHOICES = 25;

export function checkGiven(value: unknown, maxChars: number): GivenValue {
  const isPlain = (item: unknown) => typeof item === "string" || Number.isFinite(item);
  if (!(typeof value === "boolean" || [value].flat().every(isPlain))) {
    throw new ToolError("Give the value as text, a number, true or false, or a list of choices.");
  }
  if (String(value).length > maxChars) {
    throw new ToolError(`The value is over ${maxChars} characters. Give a shorter one.`);
  }
  return value as GivenValue;
}

export function toText(value: GivenValue): string {
  if (Array.isArray(value) && value.length > 1) {
    throw new ToolError("This field takes one value, not a list.");
  }
  return String(value);
}

function yesOrNo(text: string): boolean | undefined {
  const word = fold(tidy(text));
  return YES.test(word) ? true : NO.test(word) ? false : undefined;
}

export function toBoolean(value: GivenValue): boolean {
  const answer = yesOrNo(toText(value));
  if (answer === undefined) throw new ToolError("This field takes true or false.");
  return answer;
}

/** The choices that `text` names, by the strictest reading that names any. */
export function matchChoices<T extends Choice>(text: string, choices: T[]): T[] {
  const folded = fold(tidy(text));
  const answer = /^(true|false|yes|no)$/.test(folded) ? yesOrNo(text) : undefined;
  const tests = [
    (choice: T) => choice.value === text,
    (choice: T) => choice.text === tidy(text),
    (choice: T) => [choice.value, choice.text].some((name) => fold(tidy(name)) === folded),
    (choice: T) => /^\d+$/.test(choice.text) && /^\d+$/.test(folded) && +choice.text === +folded,
    (choice: T) => answer !== undefined && !!choice.text && yesOrNo(choice.text) === answer,
    // Punctuation tells "1.5" from "15" and "A+" from "A-", but it does not tell words apart.
    (choice: T) => /^[\p{L} .'-]{4,}$/u.test(folded) && essence(choice.text) === essence(text),
  ];
  for (const test of tests) {
    const found = choices.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}

export function pickChoice<T extends Choice>(text: string, choices: T[]): T {
  const found = matchChoices(text, choices);
  const [first] = found;
  if (!first) throw noSuchChoice(text, choices);
  // Lists of countries often repeat the common ones at the top.
  if (found.every((choice) => choice.value === first.value)) return first;
  const values = found.slice(0, MAX_NAMED_CHOICES).map((choice) => quote(choice.value));
  throw new ToolError(`${quote(text)} fits several choices. Use a value: ${values.join(", ")}.`);
}

/** Several choices come as a list, or as text with commas unless that names one choice. */
export function pickChoices<T extends Choice>(value: GivenValue, choices: T[]): T[] {
  const text = String(value);
  const isOne = matchChoices(text, choices).length > 0;
  const names = Array.isArray(value) ? value : isOne ? [text] : text.split(",").filter(tidy);
  return names.map((name) => pickChoice(String(name), choices));
}

export function noSuchChoice(text: string, choices: Choice[]): ToolError {
  const advice = suggest(text, choices) || "Ask the user to choose.";
  return new ToolError(`${quote(text)} is not a choice. ${advice}`);
}

/** Names some choices, starting with those that contain `text`. */
export function suggest(text: string, choices: Choice[]): string {
  const near = choices.filter((choice) => fold(choice.text).includes(fold(tidy(text))));
  const named = [...new Set([...near, ...choices])].slice(0, MAX_NAMED_CHOICES);
  return named.length > 0
    ? `Use one such as ${named.map((choice) => quote(choice.text)).join(", ")}.`
    : "";
}
