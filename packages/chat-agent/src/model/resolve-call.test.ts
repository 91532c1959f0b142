import { expect, test } from "vitest";
import { catalogOf, wireTool } from "../catalog/catalog.fixture.ts";
import { parseArguments, resolveCall } from "./resolve-call.ts";

const form = { ...wireTool("form"), parameters: { properties: { "first name": {} } } };
const catalog = catalogOf(
  [form, ...["a.b", "a_b", "orders_find", "search_tools"].map((name) => wireTool(name))],
  { server: ["orders.find"], toolDisclosure: "on-demand" },
);
const resolve = (name, input) => resolveCall("id", name, input, catalog);

test.each([
  ["a.b", { name: "a.b", runsOn: "page" }],
  ["a_b", { name: "a_b", runsOn: "page" }],
  ["orders_find", { name: "orders.find", runsOn: "server" }],
])("%s means the same tool, directly or through call_tool", (name, record) => {
  expect(resolve(name, {})).toMatchObject({ record, tool: {} });
  expect(resolve("call_tool", { name })).toMatchObject({ record, tool: {} });
});

test("a page tool cannot stand in for the search", () => {
  expect(resolve("search_tools", {})).toMatchObject({ outcome: { status: "ok" } });
});

test.each([{ first_name: "A" }, '{"first_name":"A"}'])("call_tool maps %j back", (given) => {
  const { record } = resolve("call_tool", { name: "form", arguments: given });
  expect(record.input).toEqual({ "first name": "A" });
});

test.each([
  [{ name: "form", first_name: "A" }],
  [{ name: "form", arguments: [1] }],
  [{ name: "nothing" }],
  [{}],
  [undefined],
])("call_tool with %j runs nothing", (given) => {
  expect(resolve("call_tool", given)).toMatchObject({ outcome: { status: "invalid" } });
});

test.each([
  [" ", {}],
  ["null", {}],
  ['{"a":"\\ud83d","b":"\\\\ud83d"}', { a: "\ufffd", b: "\\ud83d" }],
  ['{"a":', undefined],
  [`{"a":${"[".repeat(100)}${"]".repeat(100)}}`, undefined],
  [`{"a":"${"x".repeat(300_000)}"}`, undefined],
])("arguments, case %#", (text, expected) => {
  expect(parseArguments(text)).toEqual(expected);
});
