// Accents of Latin, Greek, Cyrillic, Hebrew and Arabic. The marks of Thai or Hindi are vowels.
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|[\u0640\u200e\u200f]/g;
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  ی: "ي",
  ک: "ك",
  "’": "'",
  "“": '"',
  "”": '"',
  "‐": "-",
  "–": "-",
};
const SPECIAL = /[ßæœøłđıςیک’“”‐–]/g;

/** Text without case or accents. Each character folds by itself, whatever stands beside it. */
export function fold(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(SPECIAL, (letter) => PLAIN[letter] ?? letter);
}

/** A name such as `billing[cardNumber2]` as folded words: `billing card number 2`. */
export function wordsOf(text: string): string {
  return fold(text.replace(/([a-z])([A-Z\d])|([A-Z])(?=[A-Z][a-z]|\d)/g, "$1$3 $2"))
    .replace(/[^\p{L}\p{N}\p{M}#]+/gu, " ")
    .trim();
}

/** Only the letters and digits, to compare a value with what an input mask made of it. */
export function essence(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}\p{M}]/gu, "");
}

/** Arabic and Persian digits, and full-width ones, as 0 to 9. */
export function plainDigits(text: string): string {
  return text.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
}
