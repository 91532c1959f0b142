import { MASK } from "./card-numbers.ts";
import { CODE_DIGITS, namesSecret } from "./secret-wording.ts";

const LONGEST_LABEL = 40;
// A few digits that are no date, or a single word that mixes letters with digits or signs.
const DIGITS = /^(?!\d{4}-\d\d-\d\d$|\d\d-\d\d-\d{4}$)\d(?:[ -]?\d){2,9}$/;
const TOKEN = /^(?=.*\p{L})(?=.*[\d!#$%&@^_+=])\S{6,200}$/u;
// An address, a manual's YOUR_API_KEY or env.api_key, or a rule such as "8-character".
const NO_TOKEN = /^(\w+:\/\/|\S+@\S+\.|[A-Z_]+$|[a-z]+\.[A-Za-z_.]+$|\d+[-+][a-z]+$)/;
const IN_ENGLISH =
  /\b((?:cv[vc]2?|otp|your (?:pin|code)|(?:verification|security|one-time) code)(?: is)?:? )\d{3,8}(?: \d{3})?\b|\b\d{4,8}(?= (?:is|as) your (?:\w+ )?(?:verification|security|one-time) code)/gi;
const AFTER_NAME =
  /(?<=[:：] ?|[Yy]our (?:\w{1,12} )?password is )(?:\d{3,4} \d{3,4}\b|[^\s:：]{3,200}?(?=[.,;]?(?:\s|$)))/g;

/** Whether `value` has the look of a code or a password, and `label` calls it one. */
export function isStatedSecret(label: string, value: string): boolean {
  if (!label || label.length > LONGEST_LABEL) return false;
  if (DIGITS.test(value)) return namesSecret(label, value.replace(/\D/g, "").length);
  return TOKEN.test(value) && !NO_TOKEN.test(value) && namesSecret(label, 0);
}

/** Masks a secret that follows its name within one line: "CVC 737", "Passwort: hunter22". */
export function maskStatedSecrets(text: string): string {
  const masked = /\d{3}/.test(text) ? text.replace(IN_ENGLISH, `$1${MASK}`) : text;
  if (!/[:：]|password is/.test(masked)) return masked;
  return masked.replace(AFTER_NAME, (value, at: number) => {
    const label = masked.slice(Math.max(0, at - LONGEST_LABEL), at).replace(/ is:? $/, "");
    return isStatedSecret(label, value) ? MASK : value;
  });
}

/** Masks the cells of a row that their column's header, or the cell before them, calls secret. */
export function createCellMask(headers: string[]) {
  const labels = headers.map((header) => (namesSecret(header, CODE_DIGITS) ? header : ""));
  // A list of names and values is narrow or has no headers. Asking of every cell would be slow.
  const isList = headers.length <= 3;
  return (cells: string[]) =>
    cells.map((cell, column) =>
      isStatedSecret(labels[column] ?? "", cell) ||
      (isList && isStatedSecret(cells[column - 1] ?? "", cell))
        ? MASK
        : cell,
    );
}
