import { boxOf, get } from "../dom/native.ts";
import type { Field } from "./field.ts";
import type { Labeler } from "./labels.ts";

const MARK = "data-webmcp-changed";
// Through the CSSOM, which a strict Content-Security-Policy allows.
const OUTLINE = "2px solid var(--webmcp-changed-color, #d97706)";
const SMALLEST_SEEN = 8;

/** Outlines a field until the user edits it or resets its form. */
export function markChanged({ element, members = [element] }: Field, labeler: Labeler): void {
  for (const control of members) {
    if (control.hasAttribute(MARK)) continue;
    const candidates = [control, ...labeler.labelsOf(control), get(control, "parentElement")];
    const { style } = (candidates.find(isSeen) ?? control) as HTMLElement;
    const before = style.outline;
    control.setAttribute(MARK, "");
    style.setProperty("outline", OUTLINE, "important");

    const listening = new AbortController();
    function unmark(event: Event) {
      if (!event.isTrusted) return;
      listening.abort();
      control.removeAttribute(MARK);
      style.outline = before;
    }
    const options = { signal: listening.signal };
    for (const member of members) member.addEventListener("input", unmark, options);
    const { form } = control as HTMLInputElement;
    if (form) get(form, "addEventListener").call(form, "reset", unmark, options);
  }
}

/** A styled checkbox or combobox hides its real control, where an outline would not show. */
function isSeen(element: Element | null): boolean {
  return (
    !!element && boxOf(element).width >= SMALLEST_SEEN && getComputedStyle(element).opacity !== "0"
  );
}
