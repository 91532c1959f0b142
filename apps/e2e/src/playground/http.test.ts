import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../support/temporary-folder.ts";
import { MAIN, startPlayground } from "./playground.fixture.ts";

const post = (url, headers, body) =>
  fetch(url, { method: "POST", redirect: "manual", headers, body });

async function signIn(url, role) {
  const response = await post(`${url}/sign-in`, { origin: url }, new URLSearchParams({ role }));
  const [cookie] = response.headers.get("set-cookie").split(";");
  const page = await (await fetch(`${url}/account`, { headers: { cookie } })).text();
  return { cookie, "x-csrf-token": /name="csrf-token" content="(\w+)"/.exec(page)[1] };
}

test("/mcp gives anyone the read-only tools, and nobody a user's", async () => {
  const { url } = await startPlayground();
  const requestInit = { headers: await signIn(url, "admin") };
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
  onTestFinished(() => client.close());

  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["calculator", true],
    ["catalog.list", true],
  ]);
  const result = await client.callTool({ name: "calculator", arguments: { expression: "12 * 7" } });
  expect(result.content[0].text).toBe("12 * 7 = 84");
  await expect(client.callTool({ name: "orders.list" })).rejects.toThrow();
});

test("the shop's own forms and API need the session's token", async () => {
  const { url } = await startPlayground();
  const [admin, shopper] = [await signIn(url, "admin"), await signIn(url, "shopper")];
  const statusOf = async (path, headers) =>
    (await post(url + path, headers, new URLSearchParams())).status;

  for (const path of ["/api/shop/cart", "/api/shop/orders", "/account", "/admin", "/sign-out"]) {
    expect(await statusOf(path, { cookie: admin.cookie }), path).toBe(403);
    expect(await statusOf(path, { ...shopper, cookie: admin.cookie }), path).toBe(403);
  }
  expect(await statusOf("/sign-in", { origin: "https://other.example" })).toBe(403);
  expect(await statusOf("/admin", shopper)).toBe(403);
  expect(await statusOf("/sign-out", shopper)).toBe(303);
  expect(await statusOf("/api/shop/orders", shopper)).toBe(401);
});

test("bad input gets its reason, and changes nothing", async () => {
  const { url } = await startPlayground();
  const headers = await signIn(url, "shopper");
  const add = async (body) => (await post(`${url}/api/shop/cart`, headers, body)).json();

  expect((await add('{"productId":"mug","quantity":-1}')).message).toContain('"quantity"');
  expect((await add('{"productId":"mug","quantity":100}')).message).toContain("at most 99");
  expect((await add('{"productId":"sofa"}')).message).toContain('no product "sofa"');
  expect((await add("{")).message).toContain("Invalid input");
  expect((await add(" ".repeat(20_000))).message).toContain("too much");
  expect((await add('{"productId":" DESK Lamp "}')).cart.total).toBe("$49.00");

  const order = async (body) =>
    (await post(`${url}/api/shop/orders`, headers, JSON.stringify(body))).json();
  expect((await order({})).message).toContain('"items"');
  expect((await order({ items: "1 × Desk lamp", total: "$4.90" })).message).toContain("for $49.00");
  expect((await order({ items: " 1x desk lamp", total: "49.00" })).order.id).toBe("A-1003");

  const account = await post(`${url}/account`, headers, new URLSearchParams({ city: '"><b>' }));
  expect(account.status).toBe(422);
  expect(await account.text()).toContain('value="&quot;&gt;&lt;b&gt;"');
});

test("no body is a server error", async () => {
  const { url } = await startPlayground();
  const session = await signIn(url, "admin");
  const path = fc.constantFrom("/api/shop/cart", "/api/shop/orders", "/account", "/admin");
  const type = fc.constantFrom(
    "application/json",
    "application/x-www-form-urlencoded",
    "multipart/form-data",
  );
  const line = fc.record({
    productId: fc.oneof(fc.constant("mug"), fc.jsonValue()),
    quantity: fc.jsonValue(),
  });
  const body = fc.oneof(fc.string(), fc.json(), line.map(JSON.stringify));
  const holds = fc.asyncProperty(path, type, body, async (path, type, body) => {
    const response = await post(url + path, { ...session, "content-type": type }, body);
    expect(response.status, await response.text()).toBeLessThan(500);
  });
  await fc.assert(holds, { seed: 1, numRuns: 100 });
});

test("pages carry the strict policy, and only loopback names are served", async () => {
  const { url } = await startPlayground();
  for (const path of ["/", "/missing"]) {
    const { headers } = await fetch(url + path);
    expect(headers.get("content-security-policy")).toMatch(
      /^default-src 'self'.*trusted-types-for/,
    );
    expect(headers.get("cache-control")).toBe("no-store");
  }
  const response = await new Promise((resolve) =>
    get(url, { headers: { host: "other.example" } }, resolve),
  );
  expect(response.resume().statusCode).toBe(403);
});

test.skipIf(process.platform === "win32")("--native starts Chromium with WebMCP on", async () => {
  const path = join(temporaryFolder(), "chromium");
  await writeFile(path, '#!/bin/sh\necho "$@" > "$0.args"\n', { mode: 0o755 });
  const { url } = await startPlayground({ CHROMIUM_PATH: path }, ["--native"]);
  await expect
    .poll(() => readFile(`${path}.args`, "utf8"))
    .toMatch(new RegExp(`^--enable-features=WebMCPTesting --user-data-dir=.* ${url}\n`));
});

test.each([
  [{ PORT: "eighty" }, "PORT must be a number"],
  [{ REDIS_URL: "not an address" }, "Could not connect to REDIS_URL"],
])("%j stops it with a reason", (settings, reason) => {
  const env = { PORT: "0", DATA_DIR: temporaryFolder(), ...settings };
  const { status, stderr } = spawnSync(process.execPath, [MAIN], { env, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain(reason);
});
