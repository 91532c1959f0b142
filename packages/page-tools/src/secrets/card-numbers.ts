export const MASK = "[secret]";

const SHORTEST = 14;
// Groups of 4-4-4-4(-3) or 4-6-5(4) digits that are not the tail of a decimal or of an IBAN.
const CANDIDATE =
  /(?<!\d|\d\.)[2-69]\d{3}(?<![A-Z]{2}\d\d(?: \w{4}){1,6})(?:(?:[\s.-]{0,3}\d{4}){3}(?:\d{3}|( \d{3}))?|[\s.-]?\d{6}[\s.-]?\d{4,5})(?!\d)/g;
const ISSUED = /^(?:(?:2[2-7]|35|[456]\d|97)\d{14}|3[47]\d{13}|3[0689]\d{12}|[46]\d{18})$/;

function isCardNumber(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  if (!ISSUED.test(digits)) return false;
  const luhn = [...digits].reverse().reduce((sum, digit, place) => {
    const value = Number(digit) * (1 + (place % 2));
    return sum + (value > 9 ? value - 9 : value);
  }, 0);
  return luhn % 10 === 0;
}

/** Replaces each number that has a card's length, first digits and check digit. */
export function maskCardNumbers(text: string): string {
  if (text.length < SHORTEST) return text;
  let masked = "";
  let copied = 0;
  CANDIDATE.lastIndex = 0;
  for (let match = CANDIDATE.exec(text); match; match = CANDIDATE.exec(text)) {
    const [number, lastThree] = match;
    // Three digits after a card number may be its security code instead.
    if (isCardNumber(number) || (lastThree && isCardNumber(number.slice(0, -4)))) {
      masked += text.slice(copied, match.index) + MASK;
      copied = CANDIDATE.lastIndex;
    } else CANDIDATE.lastIndex = match.index + 1;
  }
  return masked + text.slice(copied);
}
