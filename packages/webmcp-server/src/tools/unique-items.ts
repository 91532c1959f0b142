import { compareText, isJsonObject } from "@x/webmcp-core";
import type { FuncKeywordDefinition } from "ajv";

/** ajv's own `uniqueItems` compares every pair, which one large body turns into seconds. */
export const uniqueItems: FuncKeywordDefinition = {
  keyword: "uniqueItems",
  type: "array",
  schemaType: "boolean",
  errors: false,
  error: { message: "must not hold the same item twice" },
  validate: (isWanted: boolean, items: unknown[]) =>
    !isWanted || new Set(items.map((item) => JSON.stringify(item, sortKeys))).size === items.length,
};

function sortKeys(_key: string, value: unknown): unknown {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}
