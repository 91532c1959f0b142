import { cutText } from "@x/webmcp-core";
import { el } from "../dom/el.ts";
import { findCut } from "./find-cut.ts";
import { lexBlocks } from "./lex.ts";
import { renderBlocks } from "./render.ts";

const STEP_CHARS = 2_000;

/**
 * Draws Markdown that grows. Finished blocks, list items, table rows and lines of code are parsed
 * and drawn once; only the open end is drawn again. The returned function takes the whole text so
 * far, does one bounded step, and answers whether it has caught up.
 */
export function createMarkdownStream(container: HTMLElement): (text: string) => boolean {
  let taken = "";
  let open = "";
  let openNodes: ChildNode[] = [];
  /** The drawn block that the open text goes on with. */
  let unfinished: Element | null = null;

  function draw(source: string): ChildNode[] {
    const blocks = renderBlocks(lexBlocks(source));
    const [first] = blocks;
    let continuation: ChildNode[] = [];
    if (unfinished && first?.tagName === unfinished.tagName) {
      continuation = [...bodyOf(first).childNodes];
      bodyOf(unfinished).append(...continuation);
      blocks.shift();
    }
    container.append(...blocks);
    return [...continuation, ...blocks];
  }

  function settle() {
    for (let cut = findCut(open); cut; cut = findCut(open)) {
      const finished = open.slice(0, cut.at);
      draw(finished);
      unfinished = cut.reopen === undefined ? null : container.lastElementChild;
      // The lexer trims the gap at which a paragraph was cut.
      if (unfinished?.tagName === "P" && /\s$/.test(finished)) {
        unfinished.append(finished.endsWith("\n") ? el("br") : " ");
      }
      open = (cut.reopen ?? "") + open.slice(cut.at);
    }
  }

  return (text) => {
    if (!text.startsWith(taken)) {
      container.replaceChildren();
      taken = open = "";
      unfinished = null;
    }
    if (text.length === taken.length) return true;
    const added = cutText(text.slice(taken.length), STEP_CHARS);
    // A CRLF can arrive in two halves.
    const isSplitBreak = taken.endsWith("\r") && added.startsWith("\n");
    open += added.slice(isSplitBreak ? 1 : 0).replace(/\r\n?/g, "\n");
    taken = text.slice(0, taken.length + added.length);

    for (const node of openNodes) node.remove();
    settle();
    const isCaughtUp = taken.length === text.length;
    openNodes = isCaughtUp ? draw(open) : [];
    return isCaughtUp;
  };
}

/** The element that holds a block's rows, lines, items or words. */
function bodyOf(block: Element): Element {
  return block.querySelector(":scope > table > tbody, pre:scope > code") ?? block;
}
