import { expect, it } from "vitest";
import { readNumber } from "./number.ts";

it.each([
  [" +12 ", "12"],
  ["1,5", "1.5"],
  ["0,125", "0.125"],
  ["1,234.50", "1234.50"],
  ["−1 234,5", "-1234.5"],
  ["1,234,567", "1234567"],
  ["۱۲۳", "123"],
  ["1,234", undefined],
  ["1,234,5", undefined],
  ["12 kg", undefined],
])("reads %s as %s", (text, number) => {
  expect(readNumber(text)).toBe(number);
});
