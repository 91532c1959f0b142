import { isJsonObject, type JsonObject } from "@x/webmcp-core";
import type { Task } from "./task.ts";
import { type Parameter, readParameter, readParameters, type Tool } from "./tool.ts";
import { createWording, type Wording } from "./wording.ts";
import { spokenName, terms } from "./words.ts";

const FORMATS: [name: RegExp, value: RegExp][] = [
  [/\bemail\b/, /[^\s@]+@[^\s@,]+/],
  [/\b(?:url|uri|href|path|link)\b/, /(?<!\S)(?:https?:\/)?\/\S*/],
  [/\b(?:date|day)\b/, /\d{4}-\d\d-\d\d/],
  [/\btime\b/, /\d\d?:\d\d/],
  [/\b(?:id|sku|ref|code|number)$/, /(?<![\w-])(?:[a-z]+-?\d[\w-]*|\d{3,})/i],
];

/** Whether its description says to take it, as it is, from another tool's answer. */
export const isCopied = ({ description }: Parameter) => /\bcopied from\b/i.test(description);

/** Whether its value has to be looked up, as an id has, and is never made from words. */
export function isReference(parameter: Parameter): boolean {
  return isCopied(parameter) || /\b(?:id|sku|ref|url|href|slug)$/.test(spokenName(parameter.name));
}

/** The arguments that the user's words give, and the required ones that they do not. */
export function readArguments(task: Task, tool: Tool) {
  const wording = createWording(task, tool);
  const input = inlineJson(task.text) ?? readObject(tool.parameters, wording);
  const missing = tool.parameters.filter(({ name, required }) => required && !(name in input));
  return { input, missing, subject: wording.subject() };
}

function inlineJson(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Values that the words point to are taken first, so that guesses share only what is left. */
function readObject(parameters: Parameter[], wording: Wording): JsonObject {
  const values = new Map<string, unknown>();
  for (const read of [statedValue, guessedValue]) {
    for (const parameter of parameters) {
      const value = values.get(parameter.name) ?? read(parameter, wording);
      if (value !== undefined) values.set(parameter.name, value);
    }
  }
  return Object.fromEntries(values);
}

function statedValue(parameter: Parameter, wording: Wording): unknown {
  const name = spokenName(parameter.name);
  const { type, choices, schema } = parameter;
  if (choices.length > 0) return choices.find((choice) => wording.takePhrase(String(choice)));
  if (type === "boolean") return wording.takeSwitch(name);
  if (type === "number" || type === "integer") return wording.takeNumberNear(name);
  if (type !== "string") return undefined;
  if (/expression|formula/.test(name)) return wording.takeArithmetic();
  if (name === "field") return wording.assignment?.target;
  if (name === "value") return wording.assignment?.value;
  const format = FORMATS.find(([pattern]) => pattern.test(`${schema.format ?? ""} ${name}`));
  return (format && wording.take(format[1])) ?? wording.takeLabelled(name, isReference(parameter));
}

function guessedValue(parameter: Parameter, wording: Wording): unknown {
  const { name, type, required, schema } = parameter;
  const isNumber = type === "number" || type === "integer";
  if (isNumber && /^(?:quantity|qty|count|amount)$/.test(name)) return wording.takeNumber();
  if (/^(?:query|q|search|keywords?)$/.test(name))
    return wording.takeQuoted() ?? (wording.subject() || undefined);
  if (!required) return undefined;
  if (isNumber) return wording.takeNumber();
  if (type === "boolean") return wording.takeSwitch("");
  if (type === "object") return readObject(readParameters(schema), wording);
  if (type === "array") return guessedList(readParameter(name, schema.items, true), wording);
  if (isReference(parameter) || parameter.choices.length > 0) return schema.default;
  if (/expression|formula|date|email/.test(terms(name).join(" ") + name)) return undefined;
  return wording.takeQuoted() ?? wording.takeFreeText() ?? schema.default;
}

function guessedList(item: Parameter, wording: Wording): unknown[] | undefined {
  if (item.type === "object") return [readObject(readParameters(item.schema), wording)];
  const items = wording.takeFreeText()?.split(/, (?:and )?| and /);
  return item.type === "string" ? items : items?.map(Number);
}
