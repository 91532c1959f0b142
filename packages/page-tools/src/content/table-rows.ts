import { childReader, IGNORED } from "../dom/flat-tree.ts";
import { attribute, isDrawn, isElement, isText, matches, query, tagOf } from "../dom/native.ts";
import { isUndisplayed } from "../dom/visibility.ts";
import { tidy } from "../text/tidy.ts";
import type { Reading } from "./blocks.ts";
import { readableLook, showsText } from "./readable.ts";
import { flatText } from "./text-blocks.ts";

const ROW = "tr,[role=row]";
const CELL = "td,th,[role$=cell],[role$=header]";
const UNUSUAL = `${IGNORED},[style],[aria-hidden],[colspan],[rowspan],[aria-colspan],[aria-rowspan]`;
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

export function* tableParts(group: Element, reading: Reading): Generator<TablePart, void> {
  const next = childReader(group);
  for (let node = next(); node; node = next()) {
    if (isText(node)) {
      const text = /\S/.test(node.data) && reading.redactor.text(tidy(node.data));
      if (text) yield { node, text, isCaption: false };
    } else if (isElement(node) && readableLook(node, reading)) {
      if (matches(node, ROW)) yield { node, group, cells: readCells(node, reading) };
      else if (matches(node, "slot") || query(node, `${ROW},slot`))
        yield* tableParts(node, reading);
      else yield { node, text: flatText(node, reading), isCaption: matches(node, "caption") };
    }
  }
}

function readCells(row: Element, reading: Reading, cells: Cell[] = []): Cell[] {
  const next = childReader(row);
  for (let node = next(); node; node = next()) {
    if (!isElement(node)) continue;
    const isCell = tagOf(node) === "td" || matches(node, CELL);
    if (isCell) {
      const cell = readPlainCell(node, reading) ?? readCell(node, reading);
      if (cell) cells.push(cell);
    } else if (readableLook(node, reading)) {
      if (matches(node, "slot") || query(node, CELL)) readCells(node, reading, cells);
      else {
        const cell = readCell(node, reading);
        if (cell?.text) cells.push(cell);
      }
    }
  }
  return cells;
}

/** Most cells of a big table hold one piece of text, which needs no look at their styles. */
function readPlainCell(element: Element, reading: Reading): Cell | undefined {
  const child = element.firstChild;
  if (!child || !isText(child) || child.nextSibling) return undefined;
  if (!isDrawn(element) || (element.hasAttributes() && !looksPlain(element, reading)))
    return undefined;
  return { element, text: reading.redactor.text(tidy(child.data)), columns: 1, rows: 1 };
}

/** A class can hide a cell's text too, so the first cell with each class gets a full look. */
function looksPlain(cell: Element, reading: Reading): boolean {
  if (matches(cell, UNUSUAL)) return false;
  if (reading.plainClasses.has(cell.className)) return true;
  const look = readableLook(cell, reading);
  if (!look || !showsText(look.style)) return false;
  reading.plainClasses.add(cell.className);
  return true;
}

function readCell(element: Element, reading: Reading): Cell | undefined {
  const isReadable = readableLook(element, reading);
  // A cell that is left out still keeps its column, unless it takes no room on the page.
  if (!isReadable && isUndisplayed(getComputedStyle(element).display)) return undefined;
  const span = (name: string) =>
    Number.parseInt(attribute(element, name) ?? attribute(element, `aria-${name}`) ?? "", 10);
  const rows = span("rowspan");
  return {
    element,
    text: isReadable ? flatText(element, reading) || iconText(element, reading) : "",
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

/** Gives each row's cells by column, with a spanning cell in every place that it covers. */
export function createGrid() {
  let above: ({ cell: Cell; rowsLeft: number } | undefined)[] = [];
  let lastGroup: Element | undefined;
  return (cells: Cell[], group: Element): (Cell | undefined)[] => {
    if (group !== lastGroup) above = [];
    lastGroup = group;
    const placed = above.map((span) => (span && span.rowsLeft-- > 0 ? span.cell : undefined));
    let column = 0;
    for (const cell of cells) {
      while (placed[column]) column++;
      for (const end = column + cell.columns; column < end; column++) {
        placed[column] = cell;
        if (cell.rows > 1) above[column] = { cell, rowsLeft: cell.rows - 1 };
      }
    }
    while (placed.length > column && !placed.at(-1)) placed.pop();
    return placed;
  };
}
