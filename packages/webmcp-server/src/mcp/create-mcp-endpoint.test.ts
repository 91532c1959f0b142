import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import express from "express";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { ToolError } from "../index.ts";
import { createMcpEndpoint } from "../mcp.ts";
import { toNodeHandler } from "../node.ts";
import { echo, listen, refusalOf, testServer, toolThat } from "../server.fixture.ts";

const whoami = toolThat((_, { user }) => user.id, { name: "whoami" });
const byKey = (token) => (token.startsWith("key-") ? { id: token.slice(4) } : null);

async function start(serverOptions, options, app = express()) {
  const { webMcp, errors } = testServer(serverOptions);
  const host = await listen(app.all("/mcp", toNodeHandler(createMcpEndpoint(webMcp, options))));
  const post = (headers, body = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}') =>
    host.send("/mcp", {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...headers,
      },
    });
  return { url: `${host.origin}/mcp`, errors, post };
}

describe.each(["legacy", "auto"])("the SDK's client, negotiating as %s", (mode) => {
  async function connect(url, token?) {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    await client.connect(
      new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
    );
    onTestFinished(() => client.close());
    return client;
  }
  const namesOf = async (client) => (await client.listTools()).tools.map((tool) => tool.name);

  it("gets no tools by default, whatever pages get", async () => {
    const client = await connect((await start({}, { public: true })).url);
    expect(await namesOf(client)).toEqual([]);
    await expect(client.callTool({ name: "echo" })).rejects.toThrow("no such tool");
  });

  it("calls as the token's user, within expose, visibility and canCall", async () => {
    const tools = [whoami, echo, toolThat(() => "secret", { visibility: "hidden" })];
    const canCall = (user, tool) => user.id === "admin" || tool.name === "whoami";
    const { url } = await start({ tools, canCall }, { expose: "all", authenticate: byKey });
    const [shopper, admin] = [await connect(url, "key-shopper"), await connect(url, "key-admin")];

    expect(await namesOf(shopper)).toEqual(["whoami"]);
    expect(await namesOf(admin)).toEqual(["whoami", "echo"]);
    expect((await shopper.callTool({ name: "whoami" })).content[0].text).toBe("shopper");
    await expect(shopper.callTool({ name: "echo" })).rejects.toThrow("no such tool");
    await expect(admin.callTool({ name: "work" })).rejects.toThrow("no such tool");
  });

  it("reads the hints in MCP's terms, and the originals", async () => {
    const annotations = {
      readOnlyHint: false,
      consequentialHint: true,
      untrustedContentHint: true,
    };
    const tools = [toolThat(() => "", { annotations })];
    const client = await connect((await start({ tools }, { expose: "all", public: true })).url);
    expect((await client.listTools()).tools[0]).toMatchObject({
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
      _meta: { "webmcp/annotations": annotations },
    });
  });

  it("is told of bad input, and of no exception's message, behind a body parser", async () => {
    const inputSchema = z.object({ count: z.number() });
    const tools = [toolThat(() => Promise.reject(new Error("db password")), { inputSchema })];
    const app = express().use(express.json());
    const { url, errors } = await start({ tools }, { expose: ["WORK"], public: true }, app);
    const client = await connect(url);

    const invalid = await client.callTool({ name: "work", arguments: { count: "2" } });
    expect(invalid.isError).toBe(true);
    expect(invalid.content[0].text).toContain('"count"');
    const failed = await client.callTool({ name: "work", arguments: { count: 2 } });
    expect(failed.isError).toBe(true);
    expect(failed.content[0].text).not.toContain("password");
    expect(errors).toEqual([new Error("db password")]);
  });

  it("learns nothing from a failing expose function", async () => {
    const expose = () => Promise.reject(new Error("db password"));
    const { url, errors } = await start({}, { expose, public: true });
    await expect(namesOf(await connect(url))).rejects.toThrow("Something went wrong");
    expect(errors).toHaveLength(1);
  });

  it("signals a tool by leaving", async () => {
    const started = Promise.withResolvers();
    const tools = [toolThat((_, { signal }) => new Promise(() => started.resolve(signal)))];
    const limits = { toolTimeoutMs: 600_000 };
    const { url } = await start({ tools, limits }, { expose: "all", public: true });
    const client = await connect(url);
    client.callTool({ name: "work" }).catch(() => {});
    const signal = await started.promise;
    await client.close();
    await expect.poll(() => signal.aborted).toBe(true);
  });
});

describe("access", () => {
  it("must be declared, one way", () => {
    const { webMcp } = testServer();
    expect(() => createMcpEndpoint(webMcp, {})).toThrow("authenticate");
    expect(() => createMcpEndpoint(webMcp, { public: true, authenticate: byKey })).toThrow(
      "either",
    );
  });

  it("never follows from the session cookie", async () => {
    const resourceMetadataUrl = "https://shop.test/.well-known/oauth-protected-resource";
    const { post } = await start({}, { expose: "all", authenticate: byKey, resourceMetadataUrl });
    const response = await post({ cookie: "user=shopper" });
    expect(response.status).toBe(401);
    expect(response.headers.get("www-authenticate")).toContain(resourceMetadataUrl);
    expect((await post({ authorization: "Bearer wrong" })).status).toBe(401);
    expect((await post({ authorization: "bearer key-a" })).status).toBe(200);

    const open = await start({ tools: [whoami] }, { expose: "all", public: true });
    const call = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"whoami"}}';
    expect(await (await open.post({ cookie: "user=shopper" }, call)).text()).toContain("anonymous");
  });

  it("follows canUse, the origin and the size limit", async () => {
    const canUse = (user) => user.id !== "banned";
    const allowedOrigins = ["https://studio.test"];
    const { post } = await start({ canUse }, { authenticate: byKey, allowedOrigins });
    const authorization = "Bearer key-a";
    expect(await refusalOf(post({ authorization: "Bearer key-banned" }))).toEqual([
      403,
      "forbidden",
    ]);
    expect((await post({ authorization, origin: "https://other.test" })).status).toBe(403);
    expect((await post({ authorization, origin: "https://studio.test" })).status).toBe(200);
    const large = " ".repeat(300_000);
    expect(await refusalOf(post({ authorization }, large))).toEqual([400, "too_large"]);
  });

  it.each(["", "{", "7", "[]"])("answers the body %j with a JSON-RPC error", async (body) => {
    const response = await (await start({}, { public: true })).post({}, body);
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({ jsonrpc: "2.0", error: {} });
  });
});

// The suite's other scenarios need prompts, resources, media, logging, sampling or sessions.
it.each([
  "server-initialize",
  "ping",
  "tools-list",
  "tools-call-simple-text",
  "tools-call-error",
  "json-schema-2020-12",
  "dns-rebinding-protection",
])("passes the official conformance scenario %s", async (scenario) => {
  const address = { type: "object", properties: { city: { type: "string" } } };
  const tools = [
    toolThat(() => "Some text.", { name: "test_simple_text" }),
    toolThat(() => Promise.reject(new ToolError("It failed.")), { name: "test_error_handling" }),
    toolThat(() => "", {
      name: "json_schema_2020_12_tool",
      inputSchema: {
        $schema: "https://json-schema.org/draft/2020-12/schema",
        type: "object",
        $defs: { address },
        properties: { address: { $ref: "#/$defs/address" } },
        additionalProperties: false,
      },
    }),
  ];
  const { url } = await start({ tools }, { expose: "all", public: true });
  const suite = createRequire(import.meta.url).resolve(
    "@modelcontextprotocol/conformance/dist/index.js",
  );
  const args = [suite, "server", "--url", url, "--scenario", scenario];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
