import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catalogOf, wireTool, wireTools } from "./catalog.fixture.ts";
import { searchTools } from "./on-demand.ts";

const catalog = catalogOf([
  ...wireTools(992),
  wireTool("orders.list", "Lists the orders."),
  wireTool("orders.delete", "Deletes an order."),
  wireTool("orders.reorder", "Repeats an order."),
  wireTool("applyDiscountCode", "Lowers the total."),
  wireTool("session.revoke", "Ends a session."),
  wireTool("t1", "Réserve une table au café."),
  wireTool("t2", "查看购物车"),
  wireTool("t3", "Ищет товары"),
]);
const search = (input, within = catalog) => JSON.parse(searchTools(within, input).text);

test.each([
  ["DELETING ORDERS", "orders_delete"],
  ["remove a purchase", "orders_delete"],
  ["show my orders", "orders_list"],
  ["use coupon", "applyDiscountCode"],
  ["discont", "applyDiscountCode"],
  ["log out", "session_revoke"],
  ["cafe", "t1"],
  ["购物车", "t2"],
  ["ТОВАРЫ", "t3"],
])("among 1,000 tools, %j finds %s first", (query, name) => {
  expect(search({ query }).tools[0].name).toBe(name);
});

test("an empty query pages through every tool once", () => {
  const names = [];
  while (names.length < 1_000) {
    names.push(...search({ offset: names.length }).tools.map(({ name }) => name));
  }
  expect(new Set(names).size).toBe(1_000);
  expect(search({ offset: 1_000 }).tools).toEqual([]);
});

test("a name gives one schema, and a wrong name falls back on the query", () => {
  expect(search({ name: "orders.list" })).toEqual({
    name: "orders_list",
    description: "Lists the orders.",
    inputSchema: { type: "object", properties: {} },
  });
  expect(searchTools(catalog, { name: "guess" })).toMatchObject({ status: "invalid" });
  expect(search({ name: "guess", query: "coupon" }).matches).toBe(1);
});

test("a page whose tools have changed is not searched as it was", () => {
  const [before, after] = ["Bakes bread.", "Brews tea."].map((text) =>
    catalogOf([wireTool("tool", text)], { toolDisclosure: "on-demand" }),
  );
  const matches = [before, after, before].map((each) => search({ query: "bread" }, each).matches);
  expect(matches).toEqual([1, 0, 1]);
});

test("any arguments get a short answer", () => {
  const value = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }), fc.constant("filler"));
  const input = fc.record({ query: value, name: value, offset: value }, { requiredKeys: [] });
  fc.assert(
    fc.property(input, (given) => {
      expect(searchTools(catalog, given).text.length).toBeLessThan(3_000);
    }),
    { seed: 4, numRuns: 100 },
  );
});
