import { cutText } from "@x/webmcp-core";
import type { MarkedToken } from "marked";
import { lexBlocks } from "./lex.ts";

/** The most text that stays open, which bounds the work of one step whatever the model writes. */
const MAX_OPEN = 12_000;
const MAX_OPEN_PARAGRAPH = 4_000;

/** A place before which later text can change nothing. */
export interface Cut {
  at: number;
  /** Present when the cut is inside a block: the text that starts that block again. */
  reopen?: string;
}

/** Finds a cut between blocks, or between the items, rows or lines of the only block. */
export function findCut(source: string): Cut | undefined {
  // A line can change its meaning until it ends: "2" may become "2. Second".
  const lines = source.slice(0, source.lastIndexOf("\n") + 1);
  const blocks = lexBlocks(lines);
  const last = blocks.at(-1);
  const start = last ? lines.lastIndexOf(last.raw) : -1;
  if (blocks.length > 1 && start > 0) return { at: start };
  return (last && start >= 0 && cutInside(last, start)) || forceCut(source, last);
}

function cutInside(block: MarkedToken, start: number): Cut | undefined {
  const lastItem = block.type === "list" && block.items.length > 1 && block.items.at(-1);
  if (lastItem) {
    const at = block.raw.lastIndexOf(lastItem.raw);
    return at > 0 ? { at: start + at, reopen: "" } : undefined;
  }
  const reopen = openingLines(block);
  if (!reopen) return undefined;
  // The last two lines stay open, since one of them may be the closing fence.
  const at = block.raw.lastIndexOf("\n", block.raw.trimEnd().lastIndexOf("\n") - 1) + 1;
  // The lexer would miscount blank lines at the end of a block that has no closing fence.
  return at > reopen.length && block.raw[at - 2] !== "\n" ? { at: start + at, reopen } : undefined;
}

/** A table's header, or a code block's fence. */
function openingLines(block: MarkedToken | undefined): string | undefined {
  if (block?.type === "table") return block.raw.match(/^[^\n]*\n[^\n]*\n/)?.[0];
  if (block?.type === "code" && !block.codeBlockStyle) return block.raw.match(/^[^\n]*\n/)?.[0];
  return undefined;
}

/** Cuts a block that has grown too long to parse again, at a sentence or a word if it can. */
function forceCut(source: string, block: MarkedToken | undefined): Cut | undefined {
  const isParagraph = !block || block.type === "paragraph";
  const limit = isParagraph ? MAX_OPEN_PARAGRAPH : MAX_OPEN;
  if (source.length <= limit) return undefined;
  const head = cutText(source, limit);
  const ends = ["\n", ". ", " "].map((gap) => head.lastIndexOf(gap) + gap.length);
  const at = ends.find((end) => end > limit / 2) ?? head.length;
  const reopen = isParagraph ? "" : openingLines(block);
  return { at, reopen: reopen && reopen.length > limit / 4 ? undefined : reopen };
}
