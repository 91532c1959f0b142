// @vitest-environment happy-dom
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { INSPECTOR_STRINGS } from "./inspector-strings.ts";
import { createSchemaForm } from "./schema-form.ts";

function typeInto(property, text) {
  const form = createSchemaForm({ properties: { a: property } }, INSPECTOR_STRINGS);
  form.element.querySelector("[name=a]").value = text;
  return form.read();
}

it.each([
  [{ type: "string" }, " 007 ", " 007 "],
  [{ type: ["number", "null"] }, " -1.5e3 ", -1500],
  [{ type: "integer" }, "0", 0],
  [{ type: "array" }, "\ufeff[1]\r\n", [1]],
  [{ anyOf: [{ type: "string" }, { type: "boolean" }] }, "Lisbon", "Lisbon"],
  [{ anyOf: [{ type: "string" }, { type: "boolean" }] }, "true", true],
])("reads %j from %j", (property, text, a) => {
  expect(typeInto(property, text)).toEqual({ value: { a } });
});

it.each([
  [{ type: "number" }, "1,500"],
  [{ type: "number" }, "0x10"],
  [{ type: "number" }, "1e999"],
  [{ type: "array" }, "red, green"],
])("refuses %j from %j, naming the field", (property, text) => {
  expect(typeInto(property, text).invalid).toMatchObject({ status: "invalid", field: "a" });
});

it("builds a form from any schema, and an untouched one gives an object", async () => {
  const keyword = fc.constantFrom(
    ...["type", "properties", "required", "enum", "const", "oneOf", "anyOf", "default", "$ref"],
    ...["description", "__proto__", "constructor"],
  );
  const word = fc.constantFrom("string", "number", "object", "<img src=x>", "", 1, null, true);
  const anything = fc.anything({ key: keyword, values: [word], maxDepth: 4 });
  await fc.assert(
    fc.property(fc.dictionary(keyword, anything), (properties) => {
      const form = createSchemaForm({ properties }, INSPECTOR_STRINGS);
      expect(form.element.querySelector("img")).toBeNull();
      expect(form.read().value).toBeTypeOf("object");
    }),
    { seed: 7, numRuns: 300 },
  );
});
