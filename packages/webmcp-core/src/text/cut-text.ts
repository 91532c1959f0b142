// Enough context for the longest emoji sequence or stack of accents in real text.
const LOOK_AROUND = 64;

let segmenter: Intl.Segmenter | undefined;

/**
 * The start of `text`, at most `maxLength` UTF-16 units long, never ending inside a character as
 * a reader sees it (an emoji, a flag, a letter with its accents).
 *
 * @example
 * cutText("ab👍", 3); // "ab"
 */
export function cutText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  if (maxLength <= 0) return "";
  const splitsPair = (text.codePointAt(maxLength - 1) ?? 0) > 0xffff;
  const isPlain = text.charCodeAt(maxLength - 1) < 0x300 && text.charCodeAt(maxLength) < 0x300;
  if (isPlain) return text.slice(0, maxLength);

  segmenter ??= new Intl.Segmenter();
  const around = segmenter.segment(text.slice(0, maxLength + LOOK_AROUND));
  const boundary = around.containing(maxLength)?.index ?? 0;
  // One character longer than the whole budget is cut anyway, so that paging moves on.
  return text.slice(0, boundary || (splitsPair ? maxLength - 1 : maxLength));
}

/** Like `cutText`, and says within the same length how much there was. */
export function cutWithNote(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const note = `\n[Cut: the whole text has ${text.length} characters.]`;
  return cutText(text, maxLength - note.length) + note;
}
