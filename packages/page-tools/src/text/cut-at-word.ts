import { cutText } from "@x/webmcp-core";

const LONGEST_WORD = 40;

/** The start of `text`, ending after a space if there is one near the limit. */
export function cutAtWord(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const space = text.slice(0, maxLength).lastIndexOf(" ");
  return cutText(text, space > 0 && space >= maxLength - LONGEST_WORD ? space + 1 : maxLength);
}
