import { get, matches, queryAll } from "./native.ts";

const LONG_TABLE_ROWS = 2_000;

/**
 * Like `queryAll`, except beside a very long table: there the order is not set, and the rows are
 * skipped, since searching them would cost many times the answer itself.
 */
export function searchPage(root: Document | ShadowRoot, selector: string): Element[] {
  const rows = root === document && get(document, "getElementsByTagName").call(document, "tr");
  let inner = rows ? rows[LONG_TABLE_ROWS]?.parentElement : undefined;
  if (!inner?.children[LONG_TABLE_ROWS / 2]) return queryAll(root, selector);

  const found: Element[][] = [];
  for (let parent = get(inner, "parentElement"); parent; parent = get(parent, "parentElement")) {
    for (const child of get(parent, "children")) {
      if (matches(child, selector)) found.push([child]);
      if (child !== inner) found.push(queryAll(child, selector));
    }
    inner = parent;
  }
  return found.flat();
}
