import { cutText } from "@x/webmcp-core";
import { fold } from "../text/fold.ts";

/**
 * Where `foldedQuery` stands in `text`, with its context, as ranges of `text`. A match inside the
 * range of the one before it is not given again.
 */
export function* findRanges(text: string, foldedQuery: string, contextChars: number) {
  const folded = fold(text);
  // Folding changes lengths, so both texts are followed side by side.
  let index = 0;
  let foldedIndex = 0;
  function advance() {
    const character = String.fromCodePoint(text.codePointAt(index) ?? 32);
    index += character.length;
    foldedIndex += character < "\x80" ? 1 : fold(character).length;
  }

  for (let at = folded.indexOf(foldedQuery); at >= 0; ) {
    while (foldedIndex < at) advance();
    const start = boundaryBefore(text, index - contextChars);
    while (foldedIndex < at + foldedQuery.length) advance();
    const end = Math.max(index, boundaryBefore(text, index + contextChars));
    yield { start, end };
    while (index < end) advance();
    at = folded.indexOf(foldedQuery, Math.max(at + 1, foldedIndex - foldedQuery.length + 1));
  }
}

/** The start of the word at `index` if that is near, and else the start of the character. */
function boundaryBefore(text: string, index: number): number {
  if (index <= 0) return 0;
  if (index >= text.length) return text.length;
  const near = Math.max(0, index - 20);
  const space = text.slice(near, index).lastIndexOf(" ");
  return space >= 0 ? near + space + 1 : cutText(text, index).length;
}
