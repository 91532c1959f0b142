import { childReader, IGNORED } from "../dom/flat-tree.ts";
import { isElement, isText, matches, query } from "../dom/native.ts";

const CONTENT = "main,[role=main],article,h1,thead";
const NOT_PROSE = `${IGNORED},label,legend,button,select,textarea,script,style,noscript,nav,[hidden]`;
const ENOUGH_PROSE = 1_500;

/**
 * Whether a form holds the page's content, as ASP.NET pages and lists with bulk actions do: it has
 * a landmark or a data table, or most of the text, or more text than a form's hints come to.
 */
export function wrapsContent(form: Element, root: Element): boolean {
  if (form === root || query(form, CONTENT)) return true;
  const inside = proseLength(form, ENOUGH_PROSE);
  return inside >= ENOUGH_PROSE || proseLength(root, inside / 2, form) < inside / 2;
}

/** Counts no further than `limit`, so that many small forms do not each cost the whole page. */
function proseLength(parent: Element, limit: number, except?: Element): number {
  let length = 0;
  const next = childReader(parent);
  for (let node = next(); node && length < limit; node = next()) {
    if (isText(node)) length += node.data.trim().length;
    else if (isElement(node) && node !== except && !matches(node, NOT_PROSE)) {
      length += proseLength(node, limit - length, except);
    }
  }
  return length;
}
