import { el } from "./el.ts";

// Controls, format and direction marks, fillers, odd spaces, private use, and the blank Braille cell.
const UNSEEN = /((?:(?![\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u;

function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Text in which each character that is invisible, or reorders others, shows as its code point. */
export function reveal(text: string): HTMLElement {
  const element = el("bdi");
  for (const [index, run] of text.split(UNSEEN).entries()) {
    const isUnseen = index % 2 === 1;
    element.append(
      isUnseen ? el("span", { class: "unseen" }, Array.from(run, codePoint).join(" ")) : run,
    );
  }
  return element;
}
