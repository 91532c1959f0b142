import { expect, it } from "vitest";
import { maskCardNumbers } from "./card-numbers.ts";

it.each([
  ["4242424242424242", "[secret]"],
  ["Paid by 5555-5555-5555-4444.", "Paid by [secret]."],
  ["2027 4242 4242 4242 4242 12/29", "2027 [secret] 12/29"],
  ["4242 4242 4242 4242 123", "[secret]"],
  ["3782 822463 10005 or 30569309025904", "[secret] or [secret]"],
])("masks %s", (text, masked) => {
  expect(maskCardNumbers(text)).toBe(masked);
});

it.each(["4242424242424241", "0.4242424242424242", "490154203237518", "94242424242424242424"])(
  "keeps %s",
  (text) => expect(maskCardNumbers(text)).toBe(text),
);
