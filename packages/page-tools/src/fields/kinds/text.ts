import { ToolError } from "@x/webmcp-core";
import { get, isTag } from "../../dom/native.ts";
import { quote } from "../../text/quote.ts";
import type { Field } from "../field.ts";
import { signalFocus, typeInto } from "../user-events.ts";
import { readDate, readDateTime, readTime } from "../values/date.ts";
import { toText } from "../values/given.ts";
import { readNumber } from "../values/number.ts";

type Format = [wanted: string, read: (text: string, language: string) => string | undefined];

const FORMATS: Record<string, Format> = {
  number: ["a number such as 1234.5", readNumber],
  range: ["a number on the slider's scale", readNumber],
  date: ["YYYY-MM-DD", readDate],
  month: ["YYYY-MM", readDate],
  week: ["YYYY-Www", (text) => text.toUpperCase()],
  time: ["HH:MM", readTime],
  "datetime-local": ["YYYY-MM-DDTHH:MM", readDateTime],
  color: ["#rrggbb", (text) => /^#[\da-f]{6}$/.exec(text.toLowerCase())?.[0]],
};
const LONGEST_FORMATTED = 100;

export function textField(control: HTMLInputElement | HTMLTextAreaElement): Field {
  return {
    element: control,
    type: control.type,
    isTyped: true,
    isReadOnly: control.readOnly,
    read: () => control.value,
    choices: () =>
      [...((isTag(control, "input") && control.list?.options) || [])].map((option) => ({
        value: option.value,
        text: option.label || option.value,
      })),
    write(value) {
      const before = control.value;
      const wanted = isTag(control, "input")
        ? formatFor(control, toText(value).trim())
        : toText(value).replace(/\r\n?/g, "\n");
      // Only typing is held to `maxlength`; a script could go past it.
      if (
        control.maxLength >= 0 &&
        wanted.length > control.maxLength &&
        control.type !== "number"
      ) {
        throw new ToolError(`This field takes at most ${control.maxLength} characters.`);
      }
      signalFocus(control, "in");
      typeInto(control, wanted);
      return { wanted, undo: () => typeInto(control, before) };
    },
  };
}

function formatFor(input: HTMLInputElement, text: string): string {
  const format = FORMATS[input.type];
  if (!format) return text.split(/[\r\n]+/).join(" ");
  const [wanted, read] = format;
  const language = /^[a-z]{2,3}\b/i.exec(get(document, "documentElement").lang)?.[0] ?? "en";
  const formatted = text && text.length < LONGEST_FORMATTED ? read(text, language) : undefined;
  // The browser empties or clamps what it cannot hold, so a copy of the field tries it first.
  const copy = input.cloneNode() as HTMLInputElement;
  copy.value = formatted ?? "";
  const isHeld = input.type === "range" ? +copy.value === Number(formatted) : copy.value;
  if (text ? formatted && isHeld : !copy.value) return copy.value;
  const scale = input.type === "range" ? `, ${input.min || 0} to ${input.max || 100}` : "";
  throw new ToolError(
    `${quote(text)} is ambiguous or not valid here. Give it as ${wanted}${scale}.`,
  );
}
