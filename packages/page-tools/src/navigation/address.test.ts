import { isToolError } from "@x/webmcp-core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { isDenied, isSignOut, readAddress } from "./address.ts";

const ORIGIN = "https://shop.test";
const read = (input) => readAddress(input, ORIGIN, 4_000);

it.each([
  "orders",
  "./orders",
  "?page=2",
  "//other.test",
  "/\\other.test",
  "/\t/other.test",
  "/.//other.test",
  "https://shop.test.other.test/",
  "https://shop.test@other.test/",
  "https://user@shop.test/",
  "https://shop.test:8443/",
  "http://shop.test/",
  " JavaScript:alert(1)",
  "data:text/html,x",
  "blob:https://shop.test/1",
  `/${"a".repeat(4_000)}`,
  undefined,
])("refuses address %#", (input) => {
  expect(() => read(input)).toThrow("page_list_links");
});

it("reads an address as people type it", () => {
  expect(read("\ufeff HTTPS://Shop.Test:443/Café ").href).toBe("https://shop.test/Caf%C3%A9");
});

it("gives an address on this origin or a clear refusal, for any input", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "@",
    ":",
    "\t",
    "\n",
    "%2f",
    "%",
    "#",
    "?",
    "https:",
    ORIGIN,
    "other.test",
  );
  const address = fc.array(
    fc.oneof({ arbitrary: piece, weight: 5 }, fc.string({ unit: "binary" })),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        address.map((pieces) => pieces.join("")),
        fc.jsonValue(),
      ),
      (input) => {
        let url;
        try {
          url = read(input);
        } catch (error) {
          return isToolError(error);
        }
        const asRouterReadsIt = new URL(url.pathname + url.search + url.hash, ORIGIN);
        return (
          url.origin === ORIGIN &&
          asRouterReadsIt.origin === ORIGIN &&
          typeof isSignOut(url) === "boolean" &&
          isDenied(url, ["/"])
        );
      },
    ),
    { seed: 3, numRuns: 3_000 },
  );
});

it("denies a path however it is spelled", () => {
  const spell = (letter) => {
    const code = letter.charCodeAt(0).toString(16);
    return fc.constantFrom(letter, letter.toUpperCase(), `%${code}`, `%25${code}`);
  };
  const before = fc.constantFrom("/", "/x/../", "/x/..%2f", "/%2f", "/./", "/x/..;/", "/#/");
  const after = fc.constantFrom("", "/", "/users", ";x", ".php", "?a=b", "%2fusers", "/%zz");
  fc.assert(
    fc.property(fc.tuple(before, ...[..."admin"].map(spell), after), (parts) =>
      isDenied(read(parts.join("")), ["/Admin/"]),
    ),
    { seed: 4, numRuns: 500 },
  );
  expect(isDenied(read("/administration"), ["/admin"])).toBe(false);
});

it.each([
  ["/logout", true],
  ["/Account/LogOff", true],
  ["/users/sign_out", true],
  ["/LoGoUt.php", true],
  ["/%6cogout", true],
  ["/wp-login.php?action=logout", true],
  ["/#/signout", true],
  ["/déconnexion", true],
  ["/?q=user/logout", true],
  ["/?q=user%2Flogout", true],
  ["/logoutall", true],
  ["/ssologout", true],
  ["/saml/slo", true],
  ["/sign/out", true],
  ["/session/destroy", true],
  ["/salir.php", true],
  ["/#logout", true],
  ["/help/how-to-log-out/../../logout", true],
  ["/docs/api#logout", false],
  ["/help/how-to-log-out", false],
  ["/salir-de-fiesta", false],
  ["/audit/log?off=1", false],
  ["/?s=logout", false],
  ["/blog/outdoor", false],
  ["/catalog-offers", false],
  ["/design-outline", false],
  ["/search?q=logout", false],
])("%s signs out: %s", (path, expected) => {
  expect(isSignOut(read(path))).toBe(expected);
});
