import { describe, expect, test } from "vitest";
import { FORMATS } from "./fake-provider.fixture.ts";
import { pageTool, startThread } from "./thread.fixture.ts";

const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const HOSTILE_TOOLS = [
  pageTool("3d.view", object({ "size[]": { type: "array" }, größe: { type: "string" } })),
  pageTool("a.b", { anyOf: [object({ x: {} }, { required: ["x"] }), object({ y: {} })] }),
  pageTool("a_b", { type: "object", enum: [{}], not: {}, required: ["missing"] }),
  pageTool("n".repeat(128), {}, `${"x".repeat(1023)}👍${"y".repeat(900)}`),
  pageTool("blank", object({ a: { type: "text", minimum: "0", required: true } }), " "),
  pageTool("half", object({ a: { description: "\ud83d", enum: ["\udc4d"] } }), "Cut \ud83d"),
  pageTool("loop", object({ a: { $ref: "#" }, b: { $ref: "#/nowhere" }, c: { pattern: "(" } })),
  pageTool("tuple", object({ a: { type: ["array", "null"], items: [{ type: "array" }] } })),
  { ...pageTool("a.b"), metadata: { webmcp: { frame: "0.1", origin: "https://pay.example" } } },
  pageTool("not a name"),
  pageTool("text", { type: "string" }),
  null,
];

const namesIn = ({ tools }) => tools.map(({ name }) => name);

describe.each(FORMATS)("$name", (format) => {
  test("completes a turn in which the tools change", async () => {
    const add = (sku) => ({ name: "cart_add", input: { sku } });
    const thread = await startThread(format, [
      { reasoning: "Two items.", text: "Adding. ", calls: [add("A"), add("B")] },
      { reasoning: "Now pay.", calls: [{ name: "checkout_pay" }] },
      { reasoning: "All done.", text: "Paid." },
      { text: "You are welcome." },
    ]);
    const first = await thread.say("Buy A and B.");
    expect(first).toMatchObject({
      text: "Adding. ",
      calls: [
        { name: "cart.add", input: { sku: "A" } },
        { name: "cart.add", input: { sku: "B" } },
      ],
    });

    thread.tools = [pageTool("checkout.pay")];
    const second = await thread.answer(first, "Added.");
    expect(second.calls).toMatchObject([{ name: "checkout.pay", input: {} }]);
    thread.tools = [];
    expect(await thread.answer(second, "Order 7.")).toEqual({ text: "Paid.", calls: [] });
    expect((await thread.say("Thanks.")).text).toBe("You are welcome.");

    const { requests } = thread.provider;
    expect(requests.slice(0, 2).map(namesIn)).toEqual([["cart_add"], ["checkout_pay"]]);
    expect(requests[3].results).toEqual(["Added.", "Added.", "Order 7."]);
    const usage = thread.audit.filter(({ type }) => type === "usage");
    expect(usage).toMatchObject(Array(4).fill({ inputTokens: 11, outputTokens: 7 }));
  });

  test("accepts hostile page tools and text, and the arguments come back as the page named them", async () => {
    const thread = await startThread(format, [
      ({ tools }) => {
        const { name, schema } = tools.find((tool) => tool.name.includes("3d"));
        const [sizes, size] = Object.keys(schema.properties);
        return { text: "\n\n", calls: [{ name, input: { [sizes]: [1], [size]: "XL" } }] };
      },
      { text: "Shown." },
    ]);
    thread.tools = HOSTILE_TOOLS;
    const first = await thread.say("Show it \ud83d");
    expect(first.calls).toMatchObject([{ name: "3d.view", input: { "size[]": [1], größe: "XL" } }]);
    expect((await thread.answer(first, "Cut \ud83d")).text).toBe("Shown.");
    expect(thread.provider.requests[0].tools).toHaveLength(HOSTILE_TOOLS.length - 3);
  });

  test("finds and calls one of 1,000 tools", async () => {
    const thread = await startThread(format, [
      { calls: [{ name: "search_tools", input: { query: "refund" } }] },
      ({ results }) => {
        const { name } = JSON.parse(results[0]).tools[0];
        return { calls: [{ name: "call_tool", input: { name, arguments: { id: 7 } } }] };
      },
      { text: "Refunded." },
    ]);
    thread.tools = Array.from({ length: 999 }, (_, index) => pageTool(`filler.${index}`));
    thread.tools.push(pageTool("orders.refund"));
    const first = await thread.say("Refund order 7.");
    expect(first.calls).toMatchObject([{ name: "orders.refund", input: { id: 7 } }]);
    expect((await thread.answer(first)).text).toBe("Refunded.");
    expect(namesIn(thread.provider.requests[2])).toEqual(["search_tools", "call_tool"]);
  });

  test("goes on after a made-up tool, an abandoned call and a step of reasoning alone", async () => {
    const thread = await startThread(format, [
      { calls: [{ name: "no such.tool!" }] },
      { reasoning: "Nothing to add." },
      { calls: [{ name: "cart_add" }] },
      { text: "As you wish." },
    ]);
    expect(await thread.say("Hi.")).toEqual({ text: "", calls: [] });
    await thread.say("Add it.");
    expect((await thread.say("Never mind.")).text).toBe("As you wish.");
    expect(thread.provider.requests[3].results).toEqual([
      expect.stringContaining("not-run: "),
      expect.stringContaining("unknown: "),
    ]);
  });
});
