import { childReader, IGNORED } from "../dom/flat-tree.ts";
import { attribute, isDrawn, isElement, isText, matches, query, tagOf } from "../dom/native.ts";
import { isUndisplayed } from "../sight/sight.ts";
import { tidy } from "../text/tidy.ts";
import type { Reading } from "./blocks.ts";
import { childKind, type Kind, kindOf } from "./kind.ts";
import { type Look, readableLook, showsText } from "./readable.ts";
import { flatText } from "./text-blocks.ts";

const ROW = "tr,[role=row]";
const CELL = "td,th,[role$=cell],[role$=header]";
const MAX_COLUMN_SPAN = 100;

export interface Cell {
  element: Element;
  text: string;
  columns: number;
  rows: number;
}

/** A row, or text that stands in a table outside any row, such as its caption. */
export type TablePart =
  | { node: Element; group: Element; cells: Cell[] }
  | { node: Node; text: string; isCaption: boolean };

export function* tableParts(group: Look, reading: Reading): Generator<TablePart, void> {
  const next = childReader(group.element);
  for (let node = next(); node; node = next()) {
    if (isText(node)) {
      const text = /\S/.test(node.data) && showsText(group, reading) && tidy(node.data);
      if (text) yield { node, text: reading.redactor.text(text), isCaption: false };
    } else if (isElement(node)) {
      const look = readableLook(node, group.kind, reading);
      if (!look) continue;
      if (matches(node, ROW)) {
        // Rows often differ only in an id, and their cells are alike all the same.
        const kind = showsText(look, reading)
          ? childKind(group.kind, `.${node.className}`)
          : look.kind;
        yield { node, group: group.element, cells: readCells(node, kind, reading) };
      } else if (look.tag === "slot" || query(node, `${ROW},slot`))
        yield* tableParts(look, reading);
      else yield { node, text: flatText(look, reading), isCaption: look.tag === "caption" };
    }
  }
}

function readCells(row: Element, rowKind: Kind, reading: Reading, cells: Cell[] = []): Cell[] {
  const next = childReader(row);
  for (let node = next(); node; node = next()) {
    if (!isElement(node)) continue;
    const column = childKind(rowKind, String(cells.length));
    const tag = tagOf(node);
    if (tag === "td" || matches(node, CELL)) {
      const kind = kindOf(node, tag, column);
      const cell =
        (kind.isPlainCell && readPlainCell(node, reading)) || readCell(node, column, reading);
      if (cell) cells.push(cell);
      if (cell && kind.isLegible) kind.isPlainCell ||= cell.columns * cell.rows === 1;
    } else if (tag === "slot" || query(node, CELL)) {
      const look = readableLook(node, column, reading);
      if (look) readCells(node, look.kind, reading, cells);
    } else {
      const cell = readCell(node, column, reading);
      if (cell?.text) cells.push(cell);
    }
  }
  return cells;
}

/** Most cells of a big table hold one piece of text, and need only the browser's quick look. */
function readPlainCell(element: Element, reading: Reading): Cell | undefined {
  const child = element.firstChild;
  if (!child || !isText(child) || child.nextSibling || !isDrawn(element)) return undefined;
  return { element, text: reading.redactor.text(tidy(child.data)), columns: 1, rows: 1 };
}

function readCell(element: Element, column: Kind, reading: Reading): Cell | undefined {
  const look = readableLook(element, column, reading);
  // A cell that is left out still keeps its column, unless it takes no room on the page.
  if (!look && isUndisplayed(getComputedStyle(element).display)) return undefined;
  const span = (name: string) =>
    Number.parseInt(attribute(element, name) ?? attribute(element, `aria-${name}`) ?? "", 10);
  const rows = span("rowspan");
  return {
    element,
    text: look ? flatText(look, reading) || iconText(element, reading) : "",
    columns: Math.min(Math.max(span("colspan") || 1, 1), MAX_COLUMN_SPAN),
    rows: rows === 0 ? Number.POSITIVE_INFINITY : rows || 1,
  };
}

/** A tick or a status that is drawn as an image. */
function iconText(cell: Element, reading: Reading): string {
  const icon = query(cell, "img[alt],[role=img][aria-label]");
  if (!icon || !isDrawn(icon) || icon.closest(IGNORED)) return "";
  return reading.redactor.text(tidy(icon.ariaLabel ?? attribute(icon, "alt") ?? ""));
}
