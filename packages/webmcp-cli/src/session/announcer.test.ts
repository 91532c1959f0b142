import * as fc from "fast-check";
import { expect, test } from "vitest";
import { terminalSafeJson } from "../output/terminal-safe.ts";
import { createAnnouncer } from "./announcer.ts";

const tool = (name, more = {}) => ({
  name,
  description: "Does it.",
  inputSchema: {},
  frameId: "F",
  origin: "https://shop.example",
  ...more,
});

test("tells of each change once, and of nothing else", () => {
  const announce = createAnnouncer();
  expect(announce([])).toBeUndefined();
  expect(announce([tool("a")])).toMatchObject({ available: true, toolCount: 1 });
  expect(announce([tool("a")])).toBeUndefined();
  expect(announce([tool("a", { annotations: { readOnlyHint: true } })])).toBeDefined();
  expect(announce("unavailable")).toMatchObject({ status: "unavailable", tools: [] });
  expect(announce("unavailable")).toBeUndefined();
  expect(announce([])).toMatchObject({ status: "ready", tools: [] });
  expect(announce([])).toBeUndefined();
});

test("leaves out an oversized record, and keeps the rest", () => {
  const { tools, truncated } = createAnnouncer()([
    tool("a", { frameId: "F".repeat(5000) }),
    tool("b"),
  ]);
  expect([tools.map(({ name }) => name), truncated]).toEqual([["b"], true]);
});

test("the site's own tools are not crowded out by a frame's or by the page tools", () => {
  const others = Array.from({ length: 16 }, (_, n) => [
    tool(`ad${n}`, { frame: "0" }),
    tool(`page_${n}`),
  ]);
  expect(createAnnouncer()([...others.flat(), tool("store.search")]).tools[0].name).toBe(
    "store.search",
  );
});

test("any catalog stays within the limits, in whole characters", () => {
  const anyTool = fc
    .tuple(
      fc.stringMatching(/^\w{1,128}$/),
      fc.string({ unit: "binary", maxLength: 200, size: "max" }),
    )
    .map(([name, description]) => tool(name, { description }));
  const catalogs = fc.array(anyTool, { minLength: 1, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(catalogs, (tools) => {
      const announcement = createAnnouncer()(tools);
      expect(Buffer.byteLength(terminalSafeJson(announcement))).toBeLessThanOrEqual(4096);
      expect(announcement.tools.length).toBeLessThanOrEqual(16);
      if (announcement.tools.length < tools.length) expect(announcement.truncated).toBe(true);
      for (const { name, description } of announcement.tools) {
        expect(tools.map((each) => each.name)).toContain(name);
        expect(Buffer.byteLength(description.replace(/…$/, ""))).toBeLessThanOrEqual(160);
        expect(description.isWellFormed()).toBe(true);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
