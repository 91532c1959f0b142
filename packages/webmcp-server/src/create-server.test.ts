import { describe, expect, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { echo, PREFIX, refusalOf, signIn, testServer, toolThat } from "./server.fixture.ts";

describe("a mistake throws at start-up, naming the fix", () => {
  it.each([
    [{ secret: undefined }, /secret is missing.*openssl rand/],
    [{ secret: "short" }, /too short.*at least 32/],
    [{ secret: " ".repeat(40) }, /too short/],
    [{ authenticate: undefined }, /Pass authenticate/],
    [{ tools: [echo, { ...echo, name: "ECHO" }] }, /Duplicate tool name "ECHO". Rename/],
    [{ tools: [{ ...echo, name: "two words" }] }, /"two words": its name must be/],
    [{ tools: [undefined] }, /Tool undefined/],
    [{ tools: { echo } }, /tools must be a list/],
    [{ expose: "echo" }, /expose must be a list/],
    [{ expose: [echo] }, /list of tool names/],
    [{ allowedOrigins: ["*"] }, /exact origins/],
    [{ allowedOrigins: ["https://*.shop.test"] }, /exact origins/],
    [{ allowedOrigins: ["localhost:3000"] }, /exact origins/],
    [{ publicUrl: "shop.test/app" }, /publicUrl must be like/],
    [{ prefix: "https://shop.test/api" }, /prefix must be a path/],
    [{ limits: { runsPerMinute: 0 } }, /limits.runsPerMinute must be a number/],
    [{ limits: { runPerMinute: 1 } }, /no limit "runPerMinute"/],
    [{ page: { pageToolOrigins: ["partner"] } }, /pageToolOrigins takes exact origins/],
    [{ scripts: {} }, /@x\/webmcp-scripts/],
  ])("option %#", (options, message) => {
    expect(() => testServer(options)).toThrow(message);
  });

  it.each([
    [{ name: ".." }, /its name must be/],
    [{ description: " " }, /give it a description/],
    [{ execute: undefined }, /execute function/],
    [{ visibility: "Hidden" }, /visibility must be one of/],
    [{ timeoutMs: -1 }, /timeoutMs must be a number/],
    [{ inputSchema: { properties: { a: { type: "strng" } } } }, /fix its inputSchema.*a\/type/],
    [{ inputSchema: { properties: { a: { $ref: "#/$defs/gone" } } } }, /fix its inputSchema/],
    [{ inputSchema: { properties: { a: { pattern: "(" } } } }, /fix its inputSchema/],
    [{ inputSchema: { $async: true } }, /remove \$async/],
    [{ inputSchema: { $schema: "http://json-schema.org/draft-04/schema#" } }, /draft-07/],
    [{ inputSchema: z.string() }, /must have type "object"/],
    [{ inputSchema: { id: z.string() } }, /z\.object/],
    [{ inputSchema: mini.object({}) }, /cannot describe itself/],
  ])("tool %#", (definition, message) => {
    expect(() => toolThat(() => "", definition)).toThrow(message);
  });
});

describe("addresses", () => {
  it.each(["mcp-api", "/mcp-api/", " /mcp-api "])("takes the prefix %j", async (prefix) => {
    const { send } = testServer({ prefix });
    const config = await send("/mcp-api/config?x=1", { headers: { cookie: "user=a" } });
    expect((await config.json()).toolsUrl).toBe("/mcp-api/tools");
    expect(await refusalOf(send("/mcp-api-2/config"))).toEqual([404, "not_found"]);
  });

  it.each([
    ["https://Example.com:443/shop/", "https://example.com/shop"],
    ["/shop", "/shop"],
  ])("answers under %s, stripped by the proxy or not", async (publicUrl, base) => {
    const { send } = testServer({ publicUrl });
    for (const start of ["", "/shop"]) {
      const page = await signIn((path, init) => send(start + path, init));
      expect(page.config.toolsUrl).toBe(`${base}${PREFIX}/tools`);
      expect(await page.toolNames()).toEqual(["echo"]);
    }
  });

  it("names the methods that a route takes", async () => {
    const response = await testServer().send(`${PREFIX}/tools/echo/invoke`);
    expect(response.headers.get("allow")).toBe("POST");
    expect(await refusalOf(response)).toEqual([405, "method_not_allowed"]);
  });
});
