import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createDomainFilter } from "./allowed-domains.ts";
import { restrict } from "./policy.ts";

const allows = createDomainFilter([" Shop.Example ", "*.bücher.example", "[::1]", ""]);

test.each([
  ["https://shop.example:8443/cart", true],
  ["https://SHOP.example./", true],
  ["https://bücher.example", true],
  ["https://a.b.xn--bcher-kva.example", true],
  ["http://[::1]:3000", true],
  ["https://www.shop.example", false],
  ["https://shop.example.other.example", false],
  ["https://shop.example@other.example", false],
  ["ftp://shop.example", false],
  ["null", false],
])("%s: %s", (address, expected) => expect(allows(address)).toBe(expected));

test.each(["", "*", "https://shop.example", "shop.example:80", "a b", ".example"])(
  "%j is refused, and never taken for no limit",
  (entry) => expect(() => createDomainFilter([entry])).toThrow("host names"),
);

test("a wildcard matches whole labels only", () => {
  const below = createDomainFilter(["*.shop.example"]);
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,20}$/), (label) => {
      expect([
        below(`https://${label}.shop.example`),
        below(`https://${label}shop.example`),
      ]).toEqual([true, false]);
    }),
    { seed: 1 },
  );
});

test("a later command cannot lift a session's restrictions", () => {
  const session = restrict({}, { allowedDomains: ["a.example"], confirmAll: true });
  const later = restrict(session, {
    allowedDomains: ["a.example", "b.example"],
    confirmAll: false,
  });
  expect([
    later.allows("https://a.example"),
    later.allows("https://b.example"),
    later.confirmAll,
  ]).toEqual([true, false, true]);
});
