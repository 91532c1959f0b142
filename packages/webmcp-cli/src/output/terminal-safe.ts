const { stripVTControlCharacters } = process.getBuiltinModule("node:util");

// Controls other than tab and line feed, and the marks that reorder text on the screen.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text that a terminal can only show: no escape sequences, and no control characters. */
export function terminalSafe(text: string): string {
  return stripVTControlCharacters(text).replace(UNSAFE, "");
}

/** JSON that loses nothing and is as safe to print. `JSON.stringify` alone leaves C1 controls in. */
export function terminalSafeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
