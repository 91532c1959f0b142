import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { ToolError } from "../index.ts";
import { echo, refusalOf, testServer, toolThat } from "../server.fixture.ts";

const named = (name, more = {}) => toolThat(() => name, { name, ...more });
const pageWith = (tool) => testServer({ tools: [tool] }).signIn();

describe("which tools a user gets", () => {
  const tools = [
    named("Orders.find"),
    named("orders.cancel"),
    named("secret", { visibility: "hidden" }),
    named("internal", { visibility: "system" }),
  ];

  it.each([
    [{ expose: undefined }, []],
    [{ expose: "all" }, ["Orders.find", "orders.cancel"]],
    [{ expose: [" orders.FIND ", "secret", "internal", "gone"] }, ["Orders.find"]],
    [{ expose: async () => "all", canCall: async (_, t) => t.name[0] === "o" }, ["orders.cancel"]],
  ])("case %#: the list and the calls agree", async (options, names) => {
    const page = await testServer({ tools, ...options }).signIn();
    const missing = await page.invoke("gone");
    const sameAsMissing = [404, await missing.text()];

    expect(await page.toolNames()).toEqual(names);
    for (const { name } of tools) {
      const response = await page.invoke(name);
      if (names.includes(name)) expect(response.status).toBe(200);
      else expect([response.status, await response.text()]).toEqual(sameAsMissing);
    }
  });

  it("lists descriptors only, for no cache", async () => {
    const response = await (await pageWith({ ...echo, title: "Echo" })).request("GET", "/tools");
    const { name, description, inputSchema, annotations } = echo;
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect(await response.json()).toEqual({
      tools: [{ name, title: "Echo", description, inputSchema, annotations }],
    });
  });

  it("follows stored settings and rows, and leaves out a bad row", async () => {
    const [rows, exposed] = [["eu"], ["stock.eu"]];
    const server = testServer({
      tools: async () => rows.map((id) => ({ ...echo, name: `stock.${id}`, execute: () => id })),
      expose: async () => exposed,
    });
    const page = await server.signIn();
    expect(await page.toolNames()).toEqual(["stock.eu"]);

    rows.push("bad name", "us");
    exposed[0] = "stock.us";
    expect(await page.toolNames()).toEqual(["stock.us"]);
    expect((await page.call("stock.us")).text).toBe("us");
    expect(server.errors[0].message).toContain("stock.bad name");
  });

  it.each(["tools", "expose", "canCall"])("runs nothing when %s throws", async (option) => {
    const server = testServer({ [option]: () => Promise.reject(new Error("db down")) });
    const page = await server.signIn();
    expect(await refusalOf(page.invoke("echo"))).toEqual([500, "server_error"]);
    expect(await refusalOf(page.request("GET", "/tools"))).toEqual([500, "server_error"]);
    expect(server.errors).toHaveLength(2);
  });
});

describe("input", () => {
  const zodSchema = z.strictObject({ items: z.array(z.object({ sku: z.string() })) });
  const plain = (target) => JSON.parse(JSON.stringify(z.toJSONSchema(zodSchema, { target })));

  it.each([zodSchema, plain("draft-7"), plain("draft-2020-12")])(
    "that fails schema %# names the field and does not run",
    async (inputSchema) => {
      const execute = vi.fn();
      const page = await pageWith(toolThat(execute, { inputSchema }));
      for (const [input, field] of [
        [{}, "items"],
        [{ items: [{ sku: 1 }] }, "items.0.sku"],
        [{ items: [], colour: 1 }, "colour"],
      ]) {
        const text = expect.stringContaining(`"${field}"`);
        expect(await page.call("work", input)).toEqual({ isError: true, text });
      }
      expect(execute).not.toHaveBeenCalled();
    },
  );

  it.each([
    [{ enum: ["s", "m"] }, 'must be one of ["s","m"]'],
    [{ type: "string", format: "email" }, 'format "email"'],
    [{ anyOf: [{ type: "number" }, { type: "null" }] }, "must be number"],
  ])("that fails %j is told what is wanted", async (size, wanted) => {
    const page = await pageWith(toolThat(() => "", { inputSchema: { properties: { size } } }));
    expect((await page.call("work", { size: "x" })).text).toContain(wanted);
  });

  it("arrives with a Standard Schema's defaults and transforms", async () => {
    const inputSchema = z.object({ id: z.string().trim(), count: z.number().default(1) });
    const page = await pageWith(toolThat((input) => input, { inputSchema }));
    expect((await page.call("work", { id: " a " })).text).toBe('{"id":"a","count":1}');
  });

  it("is checked against its own schema when two share an $id", async () => {
    const schema = (field) => ({ $id: "https://shop.test/input", required: [field] });
    const tools = ["a", "constructor"].map((name) => named(name, { inputSchema: schema(name) }));
    const page = await testServer({ tools }).signIn();
    expect((await page.call("a", { a: 1 })).isError).toBe(false);
    expect((await page.call("constructor", { a: 1 })).isError).toBe(true);
  });

  it("has its duplicates found in a long list, whatever the order of their keys", async () => {
    const inputSchema = { properties: { list: { uniqueItems: true } } };
    const page = await pageWith(toolThat(() => "", { inputSchema }));
    const list = [...Array(20_000).keys(), "1", [1], { 0: 1 }, { a: 1, b: 2 }];
    expect((await page.call("work", { list })).isError).toBe(false);
    const { text } = await page.call("work", { list: [...list, { b: 2, a: 1 }] });
    expect(text).toContain('"list": must not hold the same item twice');
  });

  it("is checked for the url format at any length", async () => {
    const inputSchema = { properties: { link: { type: "string", format: "url" } } };
    const page = await pageWith(toolThat(() => "", { inputSchema }));
    expect((await page.call("work", { link: "https://shop.test/a?b" })).isError).toBe(false);
    expect((await page.call("work", { link: `http://${":".repeat(250_000)}` })).isError).toBe(true);
  });

  it("is refused while it streams in", async () => {
    let sent = 0;
    const endless = new ReadableStream({
      pull(stream) {
        sent += 1024;
        stream.enqueue(new Uint8Array(1024).fill(32));
      },
    });
    const page = await pageWith(echo);
    expect(await refusalOf(page.invoke("echo", endless))).toEqual([400, "too_large"]);
    expect(sent).toBeLessThan(300_000);
  });

  it("of any bytes gets the right answer or a clear refusal", async () => {
    const server = testServer();
    const page = await server.signIn();
    const nested = fc.integer({ min: 1, max: 100_000 }).map((n) => "[".repeat(n) + "]".repeat(n));
    const body = fc.oneof(
      fc.uint8Array(),
      fc.json(),
      fc.oneof(fc.json(), nested).map((json) => `{"other":${json}}`),
      fc.json().map((json) => `{"text":${json},"__proto__":{"polluted":true}}`),
    );
    const property = fc.asyncProperty(body, async (sent) => {
      const response = await page.invoke("echo", sent);
      const answer = await response.json();
      const input = await new Response(sent).json().catch(() => undefined);
      if (typeof input !== "object" || input === null || Array.isArray(input)) {
        expect([response.status, answer.code]).toEqual([400, "bad_request"]);
      } else if (String(sent).includes("[".repeat(64))) {
        expect(answer.content[0].text).toContain("nests more than 64");
      } else if ("text" in input && typeof input.text !== "string") {
        expect(answer.content[0].text).toContain('"text"');
      } else {
        const content = [{ type: "text", text: JSON.stringify(input) }];
        expect(answer).toEqual({ content, isError: false });
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
    expect(server.errors).toEqual([]);
    expect({}.polluted).toBeUndefined();
  });

  it.each(["%", "__proto__", "ECHO", "a%2Fb"])("for the name %s finds no tool", async (name) => {
    expect(await refusalOf((await pageWith(echo)).invoke(name))).toEqual([404, "not_found"]);
  });
});

describe("a tool", () => {
  it("gets the user, a signal and an id of its call", async () => {
    const page = await pageWith(toolThat((_, context) => ({ ...context })));
    const [first, second] = [await page.call("work"), await page.call("work")];
    expect(JSON.parse(first.text)).toEqual({
      user: { id: "shopper" },
      signal: {},
      callId: expect.any(String),
    });
    expect(first.text).not.toBe(second.text);
  });

  it("tells the agent a ToolError's message, and the log any other", async () => {
    const bug = new Error("password=hunter2");
    const server = testServer({
      tools: [toolThat(({ known }) => Promise.reject(known ? new ToolError("Sold out.") : bug))],
    });
    const page = await server.signIn();
    expect(await page.call("work", { known: true })).toEqual({ isError: true, text: "Sold out." });
    const text = expect.not.stringContaining("hunter2");
    expect(await page.call("work")).toEqual({ isError: true, text });
    expect(server.errors).toEqual([bug]);
  });

  it("whose result JSON cannot hold is not said to have failed to run", async () => {
    const server = testServer({ tools: [toolThat(() => ({ id: 1n }))] });
    const text = expect.stringContaining("The tool ran");
    expect(await (await server.signIn()).call("work")).toEqual({ isError: true, text });
    expect(server.errors).toHaveLength(1);
  });

  it("that outlasts its time is signalled, and may have taken effect", async () => {
    const contexts = [];
    const hang = (_, given) => {
      contexts.push(given);
      return new Promise(() => {});
    };
    const page = await pageWith(toolThat(hang, { timeoutMs: 5 }));
    const text = expect.stringMatching(/timed out after 5 ms.*may have taken effect/);
    expect(await page.call("work")).toEqual({ isError: true, text });
    expect(contexts[0].signal.reason.name).toBe("TimeoutError");
  });

  it("is answered for even when onError throws", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const fail = () => Promise.reject(new Error("broken"));
    const page = await testServer({ tools: [toolThat(fail)], onError: fail }).signIn();
    expect((await page.call("work")).isError).toBe(true);
    expect(log).toHaveBeenCalledOnce();
    log.mockRestore();
  });
});
