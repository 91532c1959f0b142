import { afterEach, describe, expect, it, vi } from "vitest";
import { chatThat, PREFIX, refusalOf, signIn, testServer } from "../server.fixture.ts";

afterEach(() => vi.useRealTimers());

const WRITES = [
  ["POST", "/tools/echo/invoke", {}],
  ["POST", "/chat", { threadId: "t", runId: "r" }],
  ["DELETE", "/chat/threads/shopper-thread", undefined],
];
const READS = [
  ["GET", "/tools", undefined],
  ["GET", "/chat/threads", undefined],
];

describe.each([...READS, ...WRITES])("%s %s", (method, path, body) => {
  it("wants a user who may use the server, on the app's own origin", async () => {
    let mayUse = true;
    const page = await testServer({ chat: chatThat(), canUse: async () => mayUse }).signIn();
    const send = (headers) => page.request(method, path, body, { headers });

    expect((await send({})).ok).toBe(true);
    expect(await refusalOf(send({ cookie: "" }))).toEqual([401, "unauthenticated"]);
    expect(await refusalOf(send({ origin: "http://other.test" }))).toEqual([403, "cross_origin"]);
    mayUse = false;
    expect(await refusalOf(send({}))).toEqual([403, "forbidden"]);
  });
});

describe.each(WRITES)("%s %s", (method, path, body) => {
  it("wants the user's own live token", async () => {
    const server = testServer({ chat: chatThat() });
    const [page, other] = [await server.signIn(), await server.signIn("admin")];
    const foreign = await testServer({ secret: "x".repeat(32) }).signIn();
    const token = page.config.antiforgeryToken;
    const send = (value) =>
      page.request(method, path, body, { headers: { "x-webmcp-token": value } });
    // Both tokens are remembered as good from here on.
    await Promise.all([page.invoke("echo"), other.invoke("echo")]);

    expect(await refusalOf(send(""))).toEqual([400, "token_missing"]);
    for (const bad of [
      other.config.antiforgeryToken,
      foreign.config.antiforgeryToken,
      `9${token}`,
      `${token}0`,
      "nonsense",
    ]) {
      expect(await refusalOf(send(bad))).toEqual([400, "token_invalid"]);
    }
    vi.setSystemTime(Date.now() + 7_200_001);
    expect(await refusalOf(send(token))).toEqual([400, "token_expired"]);
  });
});

it("takes a token from another node with the same secret", async () => {
  const { headers } = await testServer().signIn();
  const init = { method: "POST", headers, body: "{}" };
  expect((await testServer().send(`${PREFIX}/tools/echo/invoke`, init)).status).toBe(200);
});

it.each([0, 7])("takes the id %d for the same user as its text", async (id) => {
  const { headers } = await testServer({ authenticate: () => ({ id: `${id}` }) }).signIn();
  const invokeAs = async (id) => {
    const { send } = testServer({ authenticate: () => ({ id }) });
    const init = { method: "POST", headers, body: "{}" };
    return (await send(`${PREFIX}/tools/echo/invoke`, init)).status;
  };
  expect([await invokeAs(id), await invokeAs(id + 1)]).toEqual([200, 400]);
});

it.each([{}, { id: Number.NaN }, { id: {} }, { id: "" }])(
  "fails closed for the user %j",
  async (user) => {
    const { send, errors } = testServer({ authenticate: () => user });
    expect(await refusalOf(send(`${PREFIX}/tools`))).toEqual([500, "server_error"]);
    expect(errors[0].message).toContain("id is a string");
  },
);

describe("origins", () => {
  const options = { allowedOrigins: ["HTTPS://App.test:443/"], publicUrl: "https://www.shop.test" };

  it.each([
    [200, { origin: "http://shop.test" }],
    [200, { origin: "https://shop.test" }],
    [200, { origin: "https://shop.test", host: "shop.test:443" }],
    [200, { origin: "https://www.shop.test", host: "10.0.0.5:3000" }],
    [200, { origin: "https://edge.test", "x-forwarded-host": "edge.test, inner" }],
    [200, { origin: "null", "sec-fetch-site": "same-origin" }],
    [200, { origin: "https://app.test", "sec-fetch-site": "cross-site" }],
    [403, { origin: "http://shop.test", "x-forwarded-proto": "https" }],
    [403, { origin: "http://shop.test:8080" }],
    [403, { origin: "http://shop.test.other.test" }],
    [403, { origin: "null" }],
    [403, { origin: "https://sub.shop.test", "sec-fetch-site": "same-site" }],
    [403, { "sec-fetch-site": "cross-site" }],
  ])("answers %i to %j", async (status, headers) => {
    const page = await testServer(options).signIn();
    expect((await page.invoke("echo", {}, { headers })).status).toBe(status);
  });

  it("gives CORS headers to an allowed origin only, on refusals too", async () => {
    const { send } = testServer(options);
    for (const method of ["OPTIONS", "POST"]) {
      const ask = async (origin) =>
        (await send(`${PREFIX}/tools/echo/invoke`, { method, headers: { origin } })).headers;
      expect(Object.fromEntries(await ask("https://app.test"))).toMatchObject({
        "access-control-allow-origin": "https://app.test",
        "access-control-allow-credentials": "true",
      });
      expect((await ask("https://other.test")).has("access-control-allow-origin")).toBe(false);
    }
  });

  it("gives an allowed origin whole addresses", async () => {
    const { send } = testServer({ allowedOrigins: ["http://app.test"] });
    const page = await signIn((path, { headers }) =>
      send(path, { headers: { ...headers, origin: "http://app.test" } }),
    );
    expect(page.config.toolsUrl).toBe(`http://shop.test${PREFIX}/tools`);
  });
});
