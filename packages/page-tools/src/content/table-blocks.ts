import { attribute, matches } from "../dom/native.ts";
import { createCellMask } from "../secrets/stated-secrets.ts";
import { cutAtWord } from "../text/cut-at-word.ts";
import type { Block, Reading, TableHead } from "./blocks.ts";
import { isDataTable } from "./data-table.ts";
import type { Look } from "./readable.ts";
import { createGrid } from "./table-grid.ts";
import { type Cell, tableParts } from "./table-rows.ts";

const MAX_HEADER_ROWS = 5;
const HEADER = "th:not([scope^=row]),[role=columnheader]";

export function tableBlocks(look: Look, reading: Reading): Iterable<Block> | undefined {
  return isDataTable(look.element) ? readTable(look, reading) : undefined;
}

function* readTable(look: Look, reading: Reading): Generator<Block, void> {
  const table = look.element;
  const { maxCellChars, maxTableRows, maxAnswerChars } = reading.settings;
  const place = createGrid();
  const headerRows: (Cell | undefined)[][] = [];
  let caption = "";
  let head: TableHead | undefined;
  let maskCells = createCellMask([]);
  let number = 0;
  // The rests of cut cells wait for a full answer of rows, so that they do not crowd the rows out.
  let rests: string[] = [];

  /** Cuts cells to their limit, which is lower in a row so wide that it would not fit an answer. */
  function fit(texts: string[], row: string): string[] {
    const limit = Math.max(
      2,
      Math.min(maxCellChars, Math.floor(maxAnswerChars / 4 / texts.length)),
    );
    return texts.map((text, column) => {
      if (text.length <= limit) return text;
      const start = cutAtWord(text, limit - 1);
      if (text !== texts[column - 1]) {
        rests.push(`[rest of ${row}, column ${column + 1}] ${text.slice(start.length)}`);
      }
      return `${start.trimEnd()}…`;
    });
  }

  function open(node: Node): Block & { kind: "table" } {
    const headers = joinHeaders(headerRows);
    maskCells = createCellMask(headers);
    const title = caption || reading.redactor.text(attribute(table, "aria-label") ?? "");
    const head = { caption: fit([title], "caption").join(), headers: fit(headers, "headers") };
    return { kind: "table", key: [title, ...headers].join(" | "), node, head };
  }

  function* flushRests(node: Node): Generator<Block, void> {
    for (const key of rests) yield { kind: "rest", key, node };
    rests = [];
  }

  for (const part of tableParts(look, reading)) {
    const { node } = part;
    if ("text" in part) {
      if (part.isCaption && !head && !caption) caption = part.text;
      else if (part.text) yield { kind: "line", key: part.text, node };
      continue;
    }
    const placed = place(part.cells, part.group);
    if (!placed.some((cell) => cell?.text)) continue;
    const [first] = placed;
    const isBanner = first && placed.length > 1 && placed.every((cell) => cell === first);
    if (!head) {
      const isHeader =
        headerRows.length < MAX_HEADER_ROWS &&
        isHeaderRow(part.cells, part.group, headerRows.at(-1));
      if (isHeader && !isBanner) {
        headerRows.push(placed);
        continue;
      }
      if (isHeader && isBanner && !caption && headerRows.length === 0) {
        caption = first.text;
        continue;
      }
      // A banner between two rows of a thead names no column and is no data.
      if (isBanner && matches(part.group, "thead")) {
        yield { kind: "line", key: first.text, node };
        continue;
      }
      const block = open(node);
      head = block.head;
      yield block;
    }
    // A cell across the whole row heads a section, and is no value of each column.
    const texts = isBanner ? [first.text] : maskCells([...placed].map((cell) => cell?.text ?? ""));
    while (texts.length < head.headers.length) texts.push("");
    number++;
    const cells = fit(texts, `row ${number}`);
    yield { kind: "row", key: texts.join(" | "), node, head, cells, number };
    if (number % maxTableRows === 0) yield* flushRests(node);
  }
  if (!head && (caption || headerRows.length > 0)) yield open(table);
  yield* flushRests(table);
}

function isHeaderRow(cells: Cell[], group: Element, above?: (Cell | undefined)[]): boolean {
  if (matches(group, "thead")) return true;
  // Outside a thead, a second row of headers only makes sense under one with spans.
  if (above && !above.some((cell) => cell && cell.columns * cell.rows > 1)) return false;
  return cells.every((cell) => !cell.text || matches(cell.element, HEADER));
}

/** One header per column, from the top row down: "Price / Net". */
function joinHeaders(rows: (Cell | undefined)[][]): string[] {
  return [...Array(Math.max(0, ...rows.map((row) => row.length)))].map((_, column) =>
    [...new Set(rows.map((row) => row[column]))].flatMap((cell) => cell?.text || []).join(" / "),
  );
}
