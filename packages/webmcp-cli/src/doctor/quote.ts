import { cutText } from "@x/webmcp-core";

const MAX_NAMES = 8;
const MAX_QUOTE_CHARS = 200;

/** Page text for a finding: short, and on one line. */
export function quote(text: string): string {
  const start = cutText(text, MAX_QUOTE_CHARS);
  return JSON.stringify(start === text ? text : `${start}…`);
}

export function quoteNames(names: string[]): string {
  const distinct = [...new Set(names)];
  const shown = distinct.slice(0, MAX_NAMES).map(quote).join(", ");
  return distinct.length > MAX_NAMES ? `${shown} and ${distinct.length - MAX_NAMES} more` : shown;
}
