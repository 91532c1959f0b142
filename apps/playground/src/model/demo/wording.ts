import type { Task } from "./task.ts";
import type { Tool } from "./tool.ts";
import { isVerb, splitWords, spokenName, terms } from "./words.ts";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const NUMBER = `(?<![\\w.-])[$€£]?(-?\\d+(?:\\.\\d+)?|${NUMBER_WORDS.join("|")})(?![\\w-])`;
const QUOTED = `"([^"]*)"|“([^”]*)”|(?<!\\w)'([^']*)'(?!\\w)`;
const BOUNDS = { max: "under|below|less than|at most|up to", min: "over|above|more than|at least" };

export type Wording = ReturnType<typeof createWording>;

/** A task's words, from which each argument takes its part, so that no part is used twice. */
export function createWording(task: Task, tool: Tool) {
  let rest = task.text;
  const labels = tool.parameters.map(({ name }) => spokenName(name)).join("|");
  const ownTerms = new Set([...tool.nameTerms, ...terms(labels), task.verb]);
  const isOwn = (word: string) =>
    terms(word).every((term) => ownTerms.has(term) || term === tool.verb);

  /** Cuts the match out of the words, and gives its first group that took part. */
  function take(pattern: RegExp | string): string | undefined {
    const match = new RegExp(pattern, "i").exec(rest);
    if (!match) return undefined;
    rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`;
    return (match.slice(1).find((group) => group !== undefined) ?? match[0]).trim();
  }

  function takeNumber(pattern = NUMBER): number | undefined {
    const text = take(pattern)?.toLowerCase();
    if (text === undefined) return undefined;
    return NUMBER_WORDS.includes(text) ? NUMBER_WORDS.indexOf(text) : Number(text);
  }

  return {
    take,
    takeNumber,
    assignment: readAssignment(task.text),
    takeQuoted: () => take(QUOTED),

    takeArithmetic() {
      if (task.arithmetic) rest = rest.replace(/[^\p{L}]+/gu, " ");
      return task.arithmetic;
    },

    takePhrase(phrase: string): boolean {
      const words = splitWords(phrase);
      return words.length > 0 && take(`\\b${words.join("\\W?")}\\b`) !== undefined;
    },

    /** "with gift wrap", "without gift wrap", "turn it off". */
    takeSwitch(name: string): boolean | undefined {
      if (take(`\\b(?:no|not|without|disable) ${name}|${name}[:= ]+(?:to )?(?:off|false|no)\\b`))
        return false;
      return name && take(`\\b${name}\\b`) === undefined ? undefined : true;
    },

    /** "quantity 2", "3 nights", or "under 50" for `maxPrice`. */
    takeNumberNear(name: string): number | undefined {
      const bound = Object.entries(BOUNDS).find(([prefix]) => name.startsWith(prefix))?.[1];
      const lead = bound ? `${name}|${bound}` : name;
      return (
        takeNumber(`\\b(?:${lead})[:= ]+(?:(?:to|of|is) )?${NUMBER}`) ??
        takeNumber(`${NUMBER} ${name}\\b`)
      );
    },

    /** `city: Porto`, `title "Call back"`, "the city to Porto". A strict one needs `:` or `=`. */
    takeLabelled(name: string, strict: boolean): string | undefined {
      const link = strict ? " ?[:=] ?" : "(?: ?[:=] ?| (?:to|is) )";
      const end = `(?=,? (?:and |with )?(?:the )?(?:${labels})\\b|$)`;
      const plain = strict ? "([^\\s,]+)" : `(.+?)${end}`;
      return take(`\\b${name}(?:${link}| )(?:${QUOTED})|\\b${name}${link}${plain}`);
    },

    /** What follows "saying" or a colon, else the first stretch of words that are not the tool's. */
    takeFreeText(): string | undefined {
      const introduced = take(/(?::|\b(?:saying|that says|called|named|titled)) (.+)/);
      if (introduced) return introduced;
      const destination = / (?:to|in|into|on) (?:my|the) (\S+).*$/i.exec(rest);
      if (destination?.[1] && isOwn(destination[1])) rest = rest.slice(0, destination.index);
      const words = rest.split(" ").filter(Boolean);
      // A second verb belongs to the text, as in "add buy milk".
      const start = words.findIndex(
        (word, index) => !isOwn(word) || (index > 0 && isVerb(terms(word)[0])),
      );
      if (start < 0) return undefined;
      const end = words.findLastIndex((word) => !isOwn(word)) + 1;
      rest = "";
      return words.slice(start, end).join(" ");
    },

    /** The thing that the task is about: "desk lamp" in "add a desk lamp to the cart". */
    subject(): string {
      // A question talks about the tool in the tool's own words: "what does the lamp cost".
      const isSubject = (word: string) =>
        !isOwn(word) && (task.verb || !terms(word).every((term) => tool.otherTerms.has(term)));
      return (rest.match(/[\p{L}\d][\p{L}\d-]*/gu) ?? []).filter(isSubject).join(" ");
    },
  };
}

/** "set the city to Lisbon", "fill in my name with Shopper" or "type Lisbon into the city field". */
function readAssignment(text: string) {
  const [, untick, box] = /^(un)?tick (?:the )?(.+?)(?: box)?$/i.exec(text) ?? [];
  if (box) return { target: box, value: untick ? "no" : "yes" };
  const parts =
    /^(?:type|enter|put|select) (?<value>.+) (?:in|into|as|for) (?<target>.+)$/i.exec(text)
      ?.groups ?? /^\S+ (?:in )?(?<target>.+?) (?:to|with|as|=) (?<value>.+)$/i.exec(text)?.groups;
  if (!parts?.target || !parts.value) return undefined;
  return {
    target: parts.target.replace(/^(?:the|my) | (?:field|box)$/gi, ""),
    value: parts.value.replace(/^["“'](.*)["”']$/, "$1"),
  };
}
