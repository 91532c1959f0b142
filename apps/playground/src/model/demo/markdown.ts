import { cutText, isJsonObject, type JsonObject } from "@x/webmcp-core";
import { spokenName } from "./words.ts";

const MAX_ROWS = 20;
const MAX_CELL_CHARS = 300;
const MAX_TEXT_CHARS = 1_500;

/** One line that Markdown shows as it is: no link, image, tag or table comes out of a result. */
export function plain(text: string, maxLength = MAX_CELL_CHARS): string {
  const line = text.replace(/\s+/g, " ").trim();
  const shown = line.length > maxLength ? `${cutText(line, maxLength)}…` : line;
  return shown.replace(/[\\`*_[\]<>|~&]|^[#+-]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, "\\$&");
}

/** Any result as Markdown: a list of records is a table, and an object is a list of its fields. */
export function toMarkdown(value: unknown): string {
  if (Array.isArray(value)) return listToMarkdown(value);
  if (!isJsonObject(value)) return plain(String(value), MAX_TEXT_CHARS);

  const { message, ...others } = value;
  const isSentence = typeof message === "string";
  const fields = Object.entries(isSentence ? others : value).filter(
    ([key, field]) => key !== "truncated" || field,
  );
  const facts = fields
    .filter(([, field]) => !isTable(field))
    .map(([key, field]) => `- **${heading(key)}:** ${inline(field, MAX_TEXT_CHARS)}`);
  const tables = fields.filter(([, field]) => isTable(field)).map(([, field]) => toMarkdown(field));
  const blocks = [isSentence ? toMarkdown(message) : "", facts.join("\n"), ...tables];
  return blocks.filter(Boolean).join("\n\n") || "The answer was empty.";
}

function isTable(value: unknown): value is JsonObject[] {
  return Array.isArray(value) && value.length > 0 && value.every(isJsonObject);
}

function listToMarkdown(list: unknown[]): string {
  if (list.length === 0) return "Nothing was found.";
  const shown = list.slice(0, MAX_ROWS);
  const lines = isTable(shown) ? tableLines(shown) : shown.map((item) => `- ${inline(item)}`);
  const more = list.length > MAX_ROWS ? `\n\n…and ${list.length - MAX_ROWS} more.` : "";
  return lines.join("\n") + more;
}

function tableLines(records: JsonObject[]): string[] {
  const keys = [...new Set(records.flatMap(Object.keys))];
  // Beside a name, an id is for tools and not for people.
  const columns = keys.includes("name") ? keys.filter((key) => !/^id$|Id$/.test(key)) : keys;
  const rows = records.map((record) => columns.map((key) => inline(record[key] ?? "")));
  return [columns.map(heading), columns.map(() => "---"), ...rows].map(
    (row) => `| ${row.join(" | ")} |`,
  );
}

function inline(value: unknown, maxLength?: number): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value))
    return (
      value
        .slice(0, MAX_ROWS)
        .map((item) => inline(item))
        .join(", ") + (value.length > MAX_ROWS ? ", …" : "") || "none"
    );
  if (!isJsonObject(value)) return plain(String(value ?? "none"), maxLength);
  return Object.entries(value)
    .map(([key, field]) => `${spokenName(key)}: ${inline(field)}`)
    .join("; ");
}

function heading(key: string): string {
  return spokenName(key).replace(/\b(?:id|url)\b|^./g, (start) => start.toUpperCase());
}
