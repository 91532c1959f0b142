import { isUndisplayed } from "../sight/sight.ts";
import { tidy } from "../text/tidy.ts";
import { childReader, IGNORED } from "./flat-tree.ts";
import { attribute, isElement, isText, matches } from "./native.ts";

// A control's value is no part of a name here, although it is for a screen reader: it may be secret.
const NAMELESS = `${IGNORED},script,style,noscript,input,select,textarea,iframe,[aria-hidden=true],[role=listbox],[role=textbox],[contenteditable]`;

/** The text that names something: an element's content, with each image's alternative. */
export function nameText(element: Element): string {
  // A hidden element can still be a label, and then all of its text counts.
  const isHidden = () =>
    !Element.prototype.checkVisibility.call(element, { visibilityProperty: true }) &&
    getComputedStyle(element).display !== "contents";
  return tidy(contentOf(element, isHidden));
}

function contentOf(parent: Element, includesHidden: () => boolean): string {
  let text = "";
  const next = childReader(parent);
  for (let node = next(); node; node = next()) {
    if (isText(node)) text += node.data;
    if (!isElement(node) || matches(node, NAMELESS)) continue;
    const { display, visibility } = getComputedStyle(node);
    if ((isUndisplayed(display) || visibility !== "visible") && !includesHidden()) continue;
    const alternative = attribute(node, "aria-label") || attribute(node, "alt");
    const part = alternative || contentOf(node, includesHidden);
    const joins = !alternative && /^(inline|contents)$/.test(display) && !matches(node, "br");
    text += joins ? part : ` ${part} `;
  }
  return text;
}
