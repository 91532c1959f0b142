import { plainDigits } from "../../text/fold.ts";

/** A number as people write it, in a number field's form. Nothing if it is unclear, as "1,234" is. */
export function readNumber(given: string): string | undefined {
  const text = plainDigits(given).trim().replace("−", "-").replace(/^\+/, "");
  if (/^-?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) return text;
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  const parts = /^(-?\d+|-?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/.exec(text);
  if (!parts) return undefined;
  const [, whole = "", groupMark, decimalMark, fraction] = parts;
  if (groupMark && groupMark === decimalMark) return undefined;
  return whole.replace(/[^-\d]/g, "") + (fraction ? `.${fraction}` : "");
}
