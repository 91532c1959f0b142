import { expect, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { checkStandardSchema, toJsonSchema } from "./standard-schema.ts";

const order = z.object({
  items: z.array(z.object({ sku: z.string() })),
  gift: z.boolean().default(false),
});

test("agents are shown the input side, where a default is optional", () => {
  expect(toJsonSchema(order)).toMatchObject({ type: "object", required: ["items"] });
});

test("a schema that cannot describe itself says what to use", () => {
  expect(() => toJsonSchema(mini.object({}))).toThrow(/or plain JSON Schema/);
});

test("valid input gets its defaults, and invalid input names its field", async () => {
  expect(await checkStandardSchema(order, { items: [] })).toEqual({
    value: { items: [], gift: false },
  });
  const { invalid } = await checkStandardSchema(order, { items: [{ sku: 1 }] });
  expect(invalid).toMatchObject({ status: "invalid", field: "items.0.sku" });
});
