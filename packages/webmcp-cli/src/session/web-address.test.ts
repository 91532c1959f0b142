import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseWebAddress } from "./web-address.ts";

test.each([
  [" HTTPS://Example.com/a ", "https://example.com/a"],
  ["example.com/a?b=c:d", "https://example.com/a?b=c:d"],
  ["example.com:8443", "https://example.com:8443/"],
  ["localhost:3000/shop", "http://localhost:3000/shop"],
  ["127.0.0.1:3000", "http://127.0.0.1:3000/"],
  ["[::1]:3000", "http://[::1]:3000/"],
])("%s opens %s", (typed, href) => expect(parseWebAddress(typed).href).toBe(href));

test.each([
  "",
  "/home/page.html",
  "./page.html",
  "C:\\page.html",
  "FILE:///page.html",
  "view-source:https://example.com",
  "about:blank",
])("%j is refused", (typed) => expect(() => parseWebAddress(typed)).toThrow("Only http"));

test("any text gives an http(s) address or the refusal", () => {
  const scheme = fc.constantFrom(
    "",
    "java\tscript:",
    "data:",
    "\u0001file:",
    "http:",
    "blob:https://",
  );
  fc.assert(
    fc.property(scheme, fc.string(), (start, rest) => {
      const parse = () => {
        try {
          return parseWebAddress(start + rest).protocol;
        } catch (error) {
          return error.code;
        }
      };
      expect(["http:", "https:", "webmcp_invalid_url"]).toContain(parse());
    }),
    { seed: 1 },
  );
});
