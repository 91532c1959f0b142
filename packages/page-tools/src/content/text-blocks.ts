import { childReader, innerRoot } from "../dom/flat-tree.ts";
import { isElement, isTag, isText, tagOf } from "../dom/native.ts";
import { isClosedDetails } from "../dom/visibility.ts";
import { tidy, withoutUnseen } from "../text/tidy.ts";
import type { Block, Reading } from "./blocks.ts";
import { readableLook, showsText } from "./readable.ts";

const INLINE = /^(inline|contents|ruby|math)/;

interface Level {
  element: Element;
  style: CSSStyleDeclaration;
  next(): Node | null;
  isBlock: boolean;
  /** Closed details show only their summary. */
  isClosed: boolean;
  showsText?: boolean;
  whiteSpace?: string;
}

/** The blocks of an element that is a data table, or nothing for any other element. */
type ReadTable = (element: Element, reading: Reading) => Iterable<Block> | undefined;

/** One line per block of text under `root`. Without `readTable`, tables are text too. */
export function* textBlocks(
  root: Element,
  reading: Reading,
  readTable?: ReadTable,
): Generator<Block, void> {
  const rootTable = readTable?.(root, reading);
  if (rootTable) return yield* rootTable;

  // A stack instead of recursion, because each level of nested generators slows every yield.
  const levels = [enter(root, getComputedStyle(root), true, reading)];
  let line = "";
  // Reading the end of `line` itself would copy all of it each time.
  let lastText = "";
  let keepsSpaces = false;

  function endLine(node: Node): Block | undefined {
    const text = keepsSpaces ? withoutUnseen(line).trimEnd() : tidy(line);
    line = "";
    keepsSpaces = false;
    return text ? { kind: "line", key: reading.redactor.text(text), node } : undefined;
  }

  for (let level = levels[0]; level; level = levels.at(-1)) {
    const node = level.next();
    if (!node) {
      levels.pop();
      const block = level.isBlock && line && endLine(level.element);
      if (block) yield block;
      else if (line && isTag(level.element, "button")) line += " ";
    } else if (isText(node)) {
      const text = node.data;
      const isBlank = !/\S/.test(text);
      if (level.isClosed || (isBlank && !line && !text.endsWith("  "))) continue;
      if (!isBlank) level.showsText ??= showsText(level.style);
      if (!isBlank && !level.showsText) continue;
      if (/\n| {2}/.test(text)) level.whiteSpace ??= level.style.whiteSpace;
      const { whiteSpace = "" } = level;
      if (!/^(pre|break-spaces)/.test(whiteSpace)) {
        const isRaised = line && isTag(level.element, "sup") && /\d$/.test(lastText);
        if (line || !isBlank) line += isRaised ? raise(text) : text;
        lastText = text;
        continue;
      }
      let index = 0;
      for (const part of text.split("\n")) {
        const block = index++ > 0 && endLine(node);
        if (block) yield block;
        line += part;
        keepsSpaces = whiteSpace === "pre";
      }
    } else if (isElement(node) && (!level.isClosed || isTag(node, "summary"))) {
      const look = readableLook(node, reading);
      if (!look) continue;
      const { style, display } = look;
      const table = readTable?.(node, reading);
      const isBlock = !INLINE.test(display) || /^(br|iframe)$/.test(tagOf(node));
      const block = (table || isBlock) && line && endLine(node);
      if (block) yield block;
      if (table) yield* table;
      else if (!isBlock || style.contentVisibility !== "hidden") {
        levels.push(enter(node, style, isBlock, reading));
      }
    }
  }
}

/** Joined to the digits before them, the cents of $19⁹⁹ or the power of 10³ make another number. */
function raise(text: string): string {
  return text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

function enter(
  element: Element,
  style: CSSStyleDeclaration,
  isBlock: boolean,
  reading: Reading,
): Level {
  const inner = innerRoot(element);
  reading.redactor.learn(inner);
  // The children of a frame from another origin are fallback text that no browser shows.
  const next = !inner && isTag(element, "iframe") ? () => null : childReader(element, inner);
  return { element, style, next, isBlock, isClosed: isClosedDetails(element) };
}

/** All the text of an element, on one line. */
export function flatText(element: Element, reading: Reading): string {
  const lines = [...textBlocks(element, reading)].map((block) => block.key);
  // Once more as a whole, since a card number can be drawn as four blocks.
  return lines.length > 1 ? reading.redactor.value(lines.join(" ")) : (lines[0] ?? "");
}
