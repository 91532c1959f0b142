import { expect, test } from "vitest";
import { readAnnotations } from "./descriptor.ts";

test.each([1, "true"])("a hint stored as %j still warns, but does not vouch", (stored) => {
  const hints = { readOnlyHint: stored, consequentialHint: stored, untrustedContentHint: stored };
  expect(readAnnotations(hints)).toEqual({ consequentialHint: true, untrustedContentHint: true });
});

test.each([0, null, undefined])("a hint stored as %j is no hint", (stored) => {
  expect(readAnnotations({ readOnlyHint: stored, consequentialHint: stored })).toBeUndefined();
});

test("MCP's destructiveHint counts as consequential", () => {
  expect(readAnnotations({ destructiveHint: true })).toEqual({ consequentialHint: true });
  expect(readAnnotations({ destructiveHint: false })).toBeUndefined();
});
