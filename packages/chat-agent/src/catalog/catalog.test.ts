import { LIMITS } from "@x/webmcp-core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anySchema, anyText } from "../provider/schema.fixture.ts";
import { catalogOf, wireTool, wireTools } from "./catalog.fixture.ts";

const SEEDED = { seed: 4, numRuns: 300 };
const namesOf = (catalog) => catalog.functions().map(({ name }) => name);
const name = fc.oneof(
  fc.stringMatching(/^[aA1._-]{1,3}$/),
  fc.constantFrom("search_tools", "call_tool", "call.tool", "n".repeat(128)),
);
const frame = fc.option(fc.constantFrom("0", "1", "0.1"), { nil: undefined });
const distinctTools = fc.uniqueArray(
  fc.tuple(name, frame).map(([name, frame]) => wireTool(name, "Does it.", { frame })),
  { selector: (tool) => JSON.stringify(tool) },
);

test("whatever a page sends, each tool is offered under its own name or left out with a reason", () => {
  const anyTool = fc.oneof(
    fc.jsonValue(),
    fc.record({ name, description: anyText, parameters: anySchema }),
    fc.record({
      name: fc.oneof(name, fc.jsonValue()),
      description: fc.oneof(anyText, fc.jsonValue()),
      parameters: fc.jsonValue(),
      metadata: fc.record({ webmcp: fc.record({ frame: anyText, annotations: fc.jsonValue() }) }),
    }),
  );
  fc.assert(
    fc.property(fc.array(anyTool), (tools) => {
      const catalog = catalogOf(tools);
      const names = namesOf(catalog);
      expect(new Set(names).size + catalog.diagnostics.length).toBe(tools.length);
      for (const each of names) expect(each).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
      expect(new Set(names.map((each) => catalog.byName(each).descriptor)).size).toBe(names.length);
    }),
    SEEDED,
  );
});

test("the order in which a page lists its tools changes nothing", () => {
  const shuffled = distinctTools.chain((tools) =>
    fc.tuple(fc.constant(tools), fc.shuffledSubarray(tools, { minLength: tools.length })),
  );
  fc.assert(
    fc.property(shuffled, ([first, second]) => {
      const offer = (tools) => JSON.stringify(catalogOf(tools).functions());
      expect(offer(second)).toBe(offer(first));
    }),
    SEEDED,
  );
});

test("no page tool takes a server tool's name, own or mapped", () => {
  const disclosure = fc.constantFrom("auto", "on-demand");
  fc.assert(
    fc.property(distinctTools, fc.uniqueArray(name), disclosure, (tools, server, mode) => {
      const options = { server, toolDisclosure: mode };
      const [alone, beside] = [catalogOf([], options), catalogOf(tools, options)];
      for (const each of [...namesOf(alone).slice(0, server.length), ...server]) {
        expect(beside.byName(each)?.descriptor).toEqual(alone.byName(each).descriptor);
      }
    }),
    SEEDED,
  );
});

test.each([
  ["name", wireTool("two words"), "its name"],
  ["description", wireTool("big", "x".repeat(2_001)), "over 2000 characters"],
  ["schema", { ...wireTool("big"), parameters: { title: "€".repeat(6_000) } }, "over 16384 bytes"],
  [
    "nesting",
    { ...wireTool("deep"), parameters: JSON.parse(`${'{"items":'.repeat(40)}1${"}".repeat(40)}`) },
    "more than 32 deep",
  ],
  ["repeat", wireTool("good"), "listed twice"],
  ["server's name", wireTool("Orders.Find"), "a server tool has that name"],
])("a tool is left out for its %s, and the others work", (_, tool, reason) => {
  const catalog = catalogOf([wireTool("good"), tool], { server: ["orders.find"] });
  expect(namesOf(catalog)).toEqual(["orders_find", "good"]);
  expect(catalog.diagnostics).toEqual([expect.stringContaining(reason)]);
});

test("too many tools are refused", () => {
  expect(() => catalogOf(wireTools(LIMITS.toolsPerPage + 1))).toThrow("too many");
});

test("above 64 page tools the offer is a fixed pair, beside the server's tools", () => {
  const server = ["orders.find"];
  expect(namesOf(catalogOf(wireTools(64), { server }))).toHaveLength(65);
  const few = catalogOf(wireTools(65), { server });
  expect(namesOf(few)).toEqual(["orders_find", "search_tools", "call_tool"]);
  expect(catalogOf(wireTools(1_000), { server }).functions()).toEqual(few.functions());
});

test.each([64, 65, 126, 127, 500])("with %i server tools, at most 128 are offered", (count) => {
  const server = Array.from({ length: count }, (_, index) => `server${index}`);
  const catalog = catalogOf(wireTools(64), { server });
  const offered = namesOf(catalog).length;
  expect(offered).toBeLessThanOrEqual(128);
  const reachable = catalog.isOnDemand ? offered - 2 + catalog.searchable().length : offered;
  expect(reachable).toBe(count + 64);
});

test("a client that cannot ask gets consequential tools only if the profile allows them", () => {
  const tools = [wireTool("pay", "Pays.", { annotations: { consequentialHint: true } })];
  expect(catalogOf(tools, { canAsk: false }).byName("pay")).toBeUndefined();
  const allowed = catalogOf(tools, { canAsk: false, allowConsequentialPageTools: true });
  expect(namesOf(allowed)).toEqual(["pay"]);
});
