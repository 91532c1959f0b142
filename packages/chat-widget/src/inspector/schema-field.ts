import { type Checked, isJsonObject, type JsonObject, randomId } from "@x/webmcp-core";
import { el } from "../dom/el.ts";
import type { InspectorStrings } from "./inspector-strings.ts";

// Objects nested deeper are typed as JSON.
const MAX_DEPTH = 3;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** An empty control reads as `undefined`, and is left out of the input. */
interface Control {
  control: HTMLElement;
  read(): Checked;
}

interface Field {
  element: HTMLElement;
  read(): Checked;
}

export function objectFields(schema: JsonObject, path: string[], strings: InspectorStrings): Field {
  const required = Array.isArray(schema.required) ? schema.required : [];
  const properties = Object.entries(isJsonObject(schema.properties) ? schema.properties : {});
  const fields = properties.map(([name, property]) => {
    const own = isJsonObject(property) ? property : {};
    return { name, ...propertyField(own, [...path, name], required.includes(name), strings) };
  });
  return {
    element: el("div", { class: "fields" }, ...fields.map(({ element }) => element)),
    read() {
      const entries: [string, unknown][] = [];
      for (const { name, read } of fields) {
        const input = read();
        if (input.invalid) return input;
        if (input.value !== undefined) entries.push([name, input.value]);
      }
      return { value: entries.length > 0 ? Object.fromEntries(entries) : undefined };
    },
  };
}

function propertyField(
  schema: JsonObject,
  path: string[],
  isRequired: boolean,
  strings: InspectorStrings,
): Field {
  const id = randomId();
  const caption = [
    el("code", {}, path.at(-1)),
    isRequired && el("span", { class: "muted" }, ` ${strings.required}`),
  ];
  const help =
    typeof schema.description === "string" &&
    el("p", { class: "muted", id: `${id}-help` }, el("bdi", {}, schema.description));

  if (isJsonObject(schema.properties) && path.length < MAX_DEPTH) {
    const inner = objectFields(schema, path, strings);
    return {
      element: el("fieldset", {}, el("legend", {}, ...caption), help, inner.element),
      read() {
        const input = inner.read();
        return input.invalid || !isRequired ? input : { value: input.value ?? {} };
      },
    };
  }

  const name = path.join(".");
  const { control, read } = controlFor(schema, name, strings);
  control.id = id;
  control.setAttribute("name", name);
  if (help) control.setAttribute("aria-describedby", help.id);
  const label = el("label", { for: id }, ...caption);
  return { element: el("div", { class: "field" }, label, control, help), read };
}

function controlFor(schema: JsonObject, name: string, strings: InspectorStrings): Control {
  const types = [schema.type].flat().filter((type) => type !== "null");
  const type = types.length === 1 ? types[0] : undefined;
  const choices = choicesOf(schema) ?? (type === "boolean" ? [true, false] : undefined);
  if (choices) return choiceField(choices);

  const placeholder = schema.default !== undefined && asText(schema.default);
  if (type === "string") {
    const control = el("input", { placeholder, dir: "auto" });
    return { control, read: () => ({ value: control.value || undefined }) };
  }
  if (type === "number" || type === "integer") {
    // A number input would turn what it cannot parse into an empty value, silently.
    const control = el("input", { placeholder, dir: "ltr" });
    const read = (): Checked => {
      const text = control.value.trim();
      if (!text) return { value: undefined };
      const isNumber = NUMBER.test(text) && Number.isFinite(Number(text));
      return isNumber ? { value: Number(text) } : refuse(strings.notNumber, name);
    };
    return { control, read };
  }
  const field = jsonField(name, strings);
  field.control.placeholder = placeholder || (type === "array" ? "[ ]" : "JSON");
  // Where text is one of the allowed types, it needs no quotes.
  if (!allowsText(schema)) return field;
  const read = () => (field.read().invalid ? { value: field.control.value } : field.read());
  return { control: field.control, read };
}

function alternativesOf(schema: JsonObject): JsonObject[] {
  return [schema.oneOf ?? schema.anyOf].flat().filter(isJsonObject);
}

function allowsText(schema: JsonObject): boolean {
  const types = [schema, ...alternativesOf(schema)].flatMap(({ type }) => type ?? []);
  return types.includes("string") || (types.length === 0 && !schema.$ref);
}

function choicesOf(schema: JsonObject): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum;
  const options = "const" in schema ? [schema] : alternativesOf(schema);
  const areConstants = options.length > 0 && options.every((option) => "const" in option);
  return areConstants ? options.map((option) => option.const) : undefined;
}

function choiceField(choices: unknown[]): Control {
  const control = el("select", {}, el("option"));
  for (const choice of choices) control.append(el("option", {}, asText(choice)));
  return { control, read: () => ({ value: choices[control.selectedIndex - 1] }) };
}

export function jsonField(name: string, strings: InspectorStrings) {
  const control = el("textarea", { dir: "ltr", spellcheck: "false" });
  function read(): Checked {
    const text = control.value.trim();
    try {
      return { value: text ? JSON.parse(text) : undefined };
    } catch {
      return refuse(strings.notJson, name);
    }
  }
  return { control, read };
}

function asText(value: unknown): string {
  return typeof value === "string" && value ? value : JSON.stringify(value);
}

function refuse(template: string, field: string): Checked {
  return { invalid: { status: "invalid", text: template.replace("{field}", () => field), field } };
}
