import { childReader, innerRoot } from "../dom/flat-tree.ts";
import { isElement, isTag, isText } from "../dom/native.ts";
import { MASK } from "../secrets/card-numbers.ts";
import { isStatedSecret } from "../secrets/stated-secrets.ts";
import { isClosedDetails } from "../sight/sight.ts";
import { tidy, withoutUnseen } from "../text/tidy.ts";
import type { Block, Reading } from "./blocks.ts";
import { type Look, readableLook, showsText } from "./readable.ts";

const INLINE = /^(inline|contents|ruby|math)/;

interface Level {
  look: Look;
  next(): Node | null;
  isBlock: boolean;
  /** Closed details show only their summary. */
  isClosed: boolean;
  showsText?: boolean;
  whiteSpace?: string;
}

/** The blocks of an element that is a data table, or nothing for any other element. */
type ReadTable = (look: Look, reading: Reading) => Iterable<Block> | undefined;

/** One line per block of text under `root`. Without `readTable`, tables are text too. */
export function* textBlocks(
  root: Look,
  reading: Reading,
  readTable?: ReadTable,
): Generator<Block, void> {
  const rootTable = readTable?.(root, reading);
  if (rootTable) return yield* rootTable;

  // A stack instead of recursion, because each level of nested generators slows every yield.
  const levels = [enter(root, true, reading)];
  let line = "";
  // Reading the end of `line` itself would copy all of it each time.
  let lastText = "";
  let lastLine = "";
  let keepsSpaces = false;

  function endLine(node: Node): Block | undefined {
    const text = keepsSpaces ? withoutUnseen(line).trimEnd() : tidy(line);
    line = "";
    keepsSpaces = false;
    if (!text) return undefined;
    const key = isStatedSecret(lastLine, text) ? MASK : reading.redactor.text(text);
    lastLine = text;
    return { kind: "line", key, node };
  }

  for (let level = levels[0]; level; level = levels.at(-1)) {
    const node = level.next();
    if (!node) {
      levels.pop();
      const block = level.isBlock && line && endLine(level.look.element);
      if (block) yield block;
      else if (line && level.look.tag === "button") line += " ";
    } else if (isText(node)) {
      const text = node.data;
      const isBlank = !/\S/.test(text);
      if (level.isClosed || (isBlank && !line && !text.endsWith("  "))) continue;
      if (!isBlank) level.showsText ??= showsText(level.look, reading);
      if (!isBlank && !level.showsText) continue;
      if (/\n| {2}/.test(text)) level.whiteSpace ??= level.look.style.whiteSpace;
      const { whiteSpace = "" } = level;
      if (!/^(pre|break-spaces)/.test(whiteSpace)) {
        const isRaised = line && level.look.tag === "sup" && /\d$/.test(lastText);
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
      const look = readableLook(node, level.look.kind, reading);
      if (!look) continue;
      const { tag, style, display } = look;
      const table = readTable?.(look, reading);
      const isBlock = !INLINE.test(display) || tag === "br" || tag === "iframe";
      const block = (table || isBlock) && line && endLine(node);
      if (block) yield block;
      if (table) yield* table;
      else if (!isBlock || style.contentVisibility !== "hidden") {
        levels.push(enter(look, isBlock, reading));
      }
    }
  }
}

/** Joined to the digits before them, the cents of $19⁹⁹ or the power of 10³ make another number. */
function raise(text: string): string {
  return text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

function enter(look: Look, isBlock: boolean, reading: Reading): Level {
  const { element, tag } = look;
  const inner = innerRoot(element, tag);
  reading.redactor.learn(inner);
  // The children of a frame from another origin are fallback text that no browser shows.
  const next = !inner && tag === "iframe" ? () => null : childReader(element, inner);
  return { look, next, isBlock, isClosed: tag === "details" && isClosedDetails(element) };
}

/** All the text of an element, on one line. */
export function flatText(look: Look, reading: Reading): string {
  const lines = [...textBlocks(look, reading)].map((block) => block.key);
  // Once more as a whole, since a card number can be drawn as four blocks.
  return lines.length > 1 ? reading.redactor.value(lines.join(" ")) : (lines[0] ?? "");
}
