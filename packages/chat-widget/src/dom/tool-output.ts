import { el } from "./el.ts";

/** Indents JSON. Anything that would not come back the same, such as a 20-digit id, is left as is. */
function indentJson(text: string): string {
  try {
    const value: unknown = JSON.parse(text);
    return JSON.stringify(value) === text ? JSON.stringify(value, null, 2) : text;
  } catch {
    return text;
  }
}

/** A box that scrolls, and so takes focus, for a result or a schema. */
export function toolOutput(text: string): HTMLElement {
  return el("pre", { class: "output", tabindex: "0", dir: "auto" }, indentJson(text));
}
