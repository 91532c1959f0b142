const SPACES = /[^\S ]+\s*| \s+/g;
// Control characters show nothing, and cost six characters each in JSON.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const UNSEEN = /[\0-\x08\x0e-\x1f\xad\u200b]/g;
const UNTIDY = /[^ -~]| {2}/;

export function withoutUnseen(text: string): string {
  return text.replace(UNSEEN, "");
}

/** Text on one line, with single spaces. */
export function tidy(text: string): string {
  return (UNTIDY.test(text) ? withoutUnseen(text).replace(SPACES, " ") : text).trim();
}
