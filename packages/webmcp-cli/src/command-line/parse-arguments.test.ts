import { expect, test } from "vitest";
import { parseArguments } from "./parse-arguments.ts";

test("options may come before or after the command", () => {
  expect(
    parseArguments(["--session", "a", "invoke", "pay", "--timeout=5", "--confirm", "ALL"], {}),
  ).toMatchObject({
    name: "invoke",
    operands: ["pay"],
    session: "a",
    options: { timeoutMs: 5, confirmAll: true, disabled: false },
  });
});

test.each([
  ["frobnicate", "no command"],
  ["constructor", "no command"],
  ["open", "webmcp open <url>"],
  ["invoke pay {}", "--params"],
  ["list --jsno", "--jsno"],
  ["list --timeout 5s", "milliseconds"],
  ["list --timeout 99999999999", "whole number"],
  ["list --confirm none", "--confirm"],
  ["list --cdp 9222 --headed", "cannot apply"],
])("%s is refused", (line, message) => {
  expect(() => parseArguments(line.split(" "), {})).toThrow(message);
});
