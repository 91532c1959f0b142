import type { Settings } from "../options.ts";
import { cutAtWord } from "../text/cut-at-word.ts";
import type { Block, TableHead } from "./blocks.ts";

export interface Table extends TableHead {
  rows: string[][];
}

/** Collects blocks into one answer. `take` gives the offset to go on from once that is full. */
export function createContentAnswer(settings: Settings) {
  const content = { text: "", tables: [] as Table[] };
  let openHead: TableHead | undefined;
  let tableChars = 0;

  const roomForText = () =>
    Math.min(settings.maxTextChars, settings.maxAnswerChars - tableChars) -
    (content.text ? content.text.length + 1 : 0);

  function addLine(line: string) {
    content.text += content.text ? `\n${line}` : line;
  }

  function takeText(text: string, offset: number): number | undefined {
    const rest = text.slice(offset);
    const room = roomForText();
    if (rest.length <= room) return void addLine(rest);
    // A line stays whole if the next answer can hold it.
    if (content.text && (rest.length <= settings.maxTextChars || room < 100)) return offset;
    const start = cutAtWord(rest, room) || String.fromCodePoint(rest.codePointAt(0) ?? 32);
    addLine(start);
    return offset + start.length;
  }

  function fits(part: unknown): boolean {
    tableChars += JSON.stringify(part).length + 1;
    return tableChars + content.text.length <= settings.maxAnswerChars;
  }

  function openTable(head: TableHead, firstRow: number): boolean {
    const from = firstRow > 1 ? ` from row ${firstRow}` : "";
    const mark = `[table ${content.tables.length + 1}]${from}`;
    const hasRoom =
      fits(head) && content.tables.length < settings.maxTables && mark.length <= roomForText();
    if (content.text && !hasRoom) return false;
    addLine(mark);
    content.tables.push({ ...head, rows: [] });
    openHead = head;
    return true;
  }

  function take(block: Block, offset: number): number | undefined {
    if (block.kind === "table") return openTable(block.head, 1) ? undefined : 0;
    if (block.kind !== "row") return takeText(block.key, offset);
    const isFirst = !content.text;
    if (openHead !== block.head && !openTable(block.head, block.number)) return 0;
    const rows = content.tables.at(-1)?.rows ?? [];
    if (rows.length === settings.maxTableRows || !(fits(block.cells) || isFirst)) return 0;
    rows.push(block.cells);
    return undefined;
  }

  return { content, take };
}
