import { attribute, get, isTag, matches, query } from "../dom/native.ts";

const SAMPLE_ROWS = 4;
const LAYOUT = "table,h1,h2,h3,nav,article,p+p";
const LONGEST_PLAIN_ROW = 1_000;

/** Whether an element is a table of data, judged by its first rows, and not one used for layout. */
export function isDataTable(element: Element): boolean {
  const role = attribute(element, "role");
  if (role === "table" || role === "grid" || role === "treegrid") return true;
  if (!isTag(element, "table") || role === "presentation" || role === "none") return false;

  const rows: HTMLTableRowElement[] = [];
  // Not `element.rows`, whose length counts every row.
  for (let child = element.firstElementChild; child; child = get(child, "nextElementSibling")) {
    if (matches(child, "caption,thead")) return true;
    let row = isTag(child, "tbody") ? child.firstElementChild : child;
    for (; row && rows.length < SAMPLE_ROWS; row = get(row, "nextElementSibling")) {
      if (isTag(row, "tr")) rows.push(row);
    }
    if (rows.length === SAMPLE_ROWS) break;
  }
  if (rows.length < 2) return false;
  const hasHeaders = rows.some((row) => query(row, ":scope>th") && !query(row, LAYOUT));
  return (
    hasHeaders ||
    (rows.some((row) => row.cells.length > 1) &&
      rows.every((row) => !query(row, LAYOUT) && row.textContent.length < LONGEST_PLAIN_ROW))
  );
}
