import { fold, plainDigits } from "../../text/fold.ts";

const MONTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const two = (number: number | string) => String(number).padStart(2, "0");

/** The month that a word names in English or in `language`, from 1 to 12, or 0. */
function monthOf(word: string, language: string): number {
  for (const locale of ["en", language]) {
    const format = new Intl.DateTimeFormat(locale, { month: "long" });
    const months = MONTHS.filter((month) =>
      fold(format.format(new Date(2000, month - 1, 15))).startsWith(word),
    );
    if (word.length >= 3 && months.length === 1) return months[0] ?? 0;
  }
  return 0;
}

/** A date as YYYY-MM-DD, or a month as YYYY-MM. Nothing if it is unclear, as 03/04/2027 is. */
export function readDate(given: string, language: string): string | undefined {
  const text = fold(plainDigits(given)).replace(/(\d)(st|nd|rd|th|er)\b/g, "$1");
  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.match(/[a-zа-я]+/g) ?? []).filter(
    (word) => !/^(of|de|[a-z]+day)$/.test(word),
  );
  const year = numbers.find((number) => number.length === 4);
  const rest = numbers.filter((number) => number !== year).map(Number);
  if (!year || words.length > 1) return undefined;
  if (words[0]) rest.unshift(monthOf(words[0], language));

  const [first, second, extra] = rest;
  if (!first || extra !== undefined) return undefined;
  if (second === undefined) return `${year}-${two(first)}`;
  const isMonthFirst = words[0] || numbers[0] === year || second > 12 || first === second;
  if (isMonthFirst) return `${year}-${two(first)}-${two(second)}`;
  return first > 12 ? `${year}-${two(second)}-${two(first)}` : undefined;
}

/** A time such as "2:30 pm" as HH:MM, with its seconds if it has them. */
export function readTime(given: string): string | undefined {
  const parts = /^(\d\d?)(?:[:.h](\d\d)(:\d\d(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?)?$/.exec(
    fold(plainDigits(given)).trim(),
  );
  if (!parts) return undefined;
  const [, hour, minutes, seconds = "", half] = parts;
  if (half ? Number(hour) > 12 : !minutes) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  return `${two(hours)}:${minutes ?? "00"}${seconds}`;
}

/** A date and a time as YYYY-MM-DDTHH:MM. A time zone is refused, since the field has none. */
export function readDateTime(given: string, language: string): string | undefined {
  const [, day = "", clock = ""] =
    /^(.+?)(?:T| at | )(\d\d?(?::.*| ?[ap]\.?m\.?))$/i.exec(given) ?? [];
  const [date, time] = [readDate(day, language), readTime(clock)];
  return date && time && `${date}T${time}`;
}
