import { isJsonObject } from "@x/webmcp-core";
import { el } from "../dom/el.ts";
import { reveal } from "../dom/reveal.ts";

// Deeper than this, indenting would leave no room for the values.
const MAX_DEPTH = 4;

/** A call's arguments as names and values, whole and exact. */
export function argumentList(input: unknown): HTMLElement {
  return el("div", { class: "arguments", part: "arguments" }, valueView(input, 0));
}

function valueView(value: unknown, depth: number): HTMLElement {
  // Quotes show where a text starts and ends, when blank space would hide that.
  if (typeof value === "string") {
    return el(value && value === value.trim() ? "span" : "q", {}, reveal(value));
  }
  const entries = typeof value === "object" && value ? Object.entries(value) : [];
  if (entries.length === 0 || depth === MAX_DEPTH) {
    return el("code", { dir: "ltr" }, reveal(JSON.stringify(value)));
  }
  const list = el(isJsonObject(value) ? "dl" : "ol");
  for (const [name, entry] of entries) {
    const view = valueView(entry, depth + 1);
    if (isJsonObject(value)) {
      const layout = { class: view.matches("dl, ol") && "nested" };
      list.append(el("dt", layout, reveal(name)), el("dd", layout, view));
    } else {
      list.append(el("li", {}, view));
    }
  }
  return list;
}
