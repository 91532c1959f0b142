import * as fc from "fast-check";
import { expect, it } from "vitest";
import { countContainers } from "./count-containers.ts";

it("counts what JSON.parse builds, whatever the strings hold", () => {
  const tricky = fc.string({ unit: fc.constantFrom("[", "{", '"', "\\") });
  fc.assert(
    fc.property(fc.array(fc.oneof(tricky, fc.jsonValue())), (values) => {
      const json = JSON.stringify(values);
      let built = 0;
      JSON.parse(json, (_key, value) => void (value instanceof Object && built++));
      expect(countContainers(json)).toBe(built);
    }),
    { seed: 1 },
  );
});
