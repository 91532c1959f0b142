import { flatParent, IGNORED } from "../dom/flat-tree.ts";
import { nameText } from "../dom/name-text.ts";
import { get, isDrawn, isElement, isTag, isText, matches, query } from "../dom/native.ts";
import { tidy } from "../text/tidy.ts";
import { CHECKABLE, CHOSEN, CONTROL } from "./controls.ts";

const MAX_LEVELS = 6;
const MAX_SIBLINGS = 12;
const MAX_LABEL_CHARS = 200;
const NOT_A_LABEL = `${IGNORED},${CHOSEN},script,style,button,[type=hidden],[role=alert],[aria-live],[class*=placeholder],[aria-hidden=true]`;
const HAS_LETTER = /\p{L}/u;

/** The text that a sighted user takes for the label of a control that has none. */
export function nearbyText(control: Element, readsAfter = matches(control, CHECKABLE)): string {
  let element: Element | null = control;
  for (let level = 0; element && level < MAX_LEVELS; level++, element = flatParent(element)) {
    if (matches(element, "form,body")) break;
    const text =
      (readsAfter && level < 2 && textBeside(element, "nextSibling")) ||
      gridLabel(element) ||
      textBeside(element, "previousSibling");
    if (text) return text;
    if (text === undefined) break;
  }
  // A floating label follows its field.
  return textBeside(control, "nextSibling") ?? "";
}

/** The nearest text on one side. It is undefined when another field stands in the way. */
function textBeside(start: Node, side: "previousSibling" | "nextSibling"): string | undefined {
  let node = get(start, side);
  for (let count = 0; node && count < MAX_SIBLINGS; count++, node = get(node, side)) {
    let text = isText(node) ? tidy(node.data) : "";
    if (isElement(node) && !matches(node, NOT_A_LABEL)) {
      // The boxes of a phone or card number share the label before the first.
      if (
        side === "previousSibling" &&
        isTag(node, "input") &&
        node.maxLength > 0 &&
        node.maxLength < 7
      )
        continue;
      if (matches(node, CONTROL) || query(node, `:is(${CONTROL}):not([type=hidden])`))
        return undefined;
      if (side === "nextSibling" && isTag(node, "label") && node.control) return undefined;
      if (isDrawn(node)) text = nameText(node);
    }
    if (HAS_LETTER.test(text)) return text.length > MAX_LABEL_CHARS ? undefined : text;
  }
  return "";
}

/** In a table with headers, a field is known by its column and its row. */
function gridLabel(cell: Element): string {
  if (!isTag(cell, "td")) return "";
  const header = cell.closest("table")?.tHead?.rows[0]?.cells[cell.cellIndex];
  const column = header && isDrawn(header) && nameText(header);
  if (!column) return "";
  const row = [...(cell.parentElement?.children ?? [])].find(
    (other) => other !== cell && isDrawn(other) && nameText(other),
  );
  return row ? `${column}: ${nameText(row)}` : column;
}
