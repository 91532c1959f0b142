import { isJsonObject, type JsonObject } from "@x/webmcp-core";
import type { Result } from "./conversation.ts";
import type { Parameter, Tool } from "./tool.ts";
import { splitWords, spokenName, terms } from "./words.ts";

interface Candidate {
  value: unknown;
  label: string;
}

const LABEL_KEYS = ["name", "title", "text", "label"];

/**
 * The things in a result that the user's words can mean, and that have a value for the
 * parameter. Without words, as in "add it to the cart", that is everything in it.
 */
export function findCandidates(parameter: Parameter, subject: string, result: Result): Candidate[] {
  const keys = [parameter.name, splitWords(parameter.name).at(-1) ?? ""];
  const wanted = terms(subject);
  const matches = recordsIn(result.value).flatMap((record) => {
    const value = keys.map((key) => record[key]).find((found) => found !== undefined);
    const label = String(LABEL_KEYS.map((key) => record[key]).find(Boolean) ?? value);
    const all = terms(
      Object.values(record)
        .filter((field) => typeof field === "string")
        .join(" "),
    );
    if (value === undefined || !wanted.every((term) => all.includes(term))) return [];
    return [{ value, label, closeness: closeness(wanted, terms(label)) }];
  });
  const best = Math.max(...matches.map((match) => match.closeness));
  const closest = matches.filter((match) => match.closeness === best);
  return [...new Map(closest.map((match) => [match.value, match])).values()];
}

/** An exact label beats one that holds the words, which beats a mention in another field. */
function closeness(wanted: string[], label: string[]): number {
  if (!wanted.every((term) => label.includes(term))) return 0;
  return label.length === wanted.length ? 2 : 1;
}

function recordsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(recordsIn);
  return isJsonObject(value) ? [value, ...Object.values(value).flatMap(recordsIn)] : [];
}

/** Reading tools that may know the parameter's value, the likeliest first. */
export function findSources(parameter: Parameter, goal: Tool, tools: readonly Tool[]): Tool[] {
  const hint = spokenName(parameter.description);
  const isAddress = /url|href/i.test(parameter.name);
  const [kind = ""] = isAddress ? ["link"] : terms(parameter.name.replace(/_?id$/i, ""));
  const kinds = kind ? [kind] : goal.nameTerms.slice(-1);
  const likelihood = (tool: Tool) =>
    (hint.includes(spokenName(tool.name)) ? 4 : 0) +
    (tool.nameTerms.some((term) => kinds.includes(term)) ? 2 : 0);
  return tools
    .filter((tool) => tool !== goal && tool.reads && likelihood(tool) > 0)
    .sort((a, b) => likelihood(b) - likelihood(a));
}
