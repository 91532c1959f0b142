import { expect, it } from "vitest";
import { readDate, readDateTime, readTime } from "./date.ts";

it.each([
  ["2027/3/4", "2027-03-04"],
  ["25.12.2027", "2027-12-25"],
  ["12/25/2027", "2027-12-25"],
  ["Thursday, March 4th, 2027", "2027-03-04"],
  ["4 de março de 2027", "2027-03-04"],
  ["2027年3月4日", "2027-03-04"],
  ["Sept 2027", "2027-09"],
  ["03/04/2027", undefined],
  ["3/4/27", undefined],
  ["4 Ma 2027", undefined],
  ["tomorrow", undefined],
])("reads the date %s as %s", (text, date) => {
  expect(readDate(text, "pt")).toBe(date);
});

it.each([
  ["9:05", "09:05"],
  ["12 a.m.", "00:00"],
  ["12:30:15 PM", "12:30:15"],
  ["9", undefined],
])("reads the time %s as %s", (text, time) => {
  expect(readTime(text)).toBe(time);
});

it("reads a date with a time, and refuses a time zone", () => {
  expect(readDateTime("4 March 2027 at 2:30 pm", "en")).toBe("2027-03-04T14:30");
  expect(readDateTime("2027-03-04T14:30", "en")).toBe("2027-03-04T14:30");
  expect(readDateTime("2027-03-04T14:30Z", "en")).toBeUndefined();
});
