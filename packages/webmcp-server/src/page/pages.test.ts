import { describe, expect, it } from "vitest";
import { chatThat, PREFIX, refusalOf, SCRIPTS, testServer } from "../server.fixture.ts";

const visitBy = (id = "") =>
  new Request("http://shop.test/", { headers: { cookie: `user=${id}` } });
const filesOf = (tags) => [...tags.matchAll(/src="[^"]*\/([^/"]+)"/g)].map(([, file]) => file);
const configOf = (tags) => JSON.parse(/id="webmcp-config">(.*?)<\/script/.exec(tags)[1]);

describe("the config", () => {
  it("is the same as data and at its route", async () => {
    const page = (user) => ({
      isAdmin: user?.id === "admin",
      pageToolOrigins: ["https://A.test/"],
    });
    const server = testServer({ chat: chatThat(), page });
    const config = await server.webMcp.pageConfig(visitBy("admin"));
    const response = await server.send(`${PREFIX}/config`, visitBy("admin"));

    expect(config).toEqual({
      toolsUrl: `${PREFIX}/tools`,
      invokeUrlTemplate: `${PREFIX}/tools/{name}/invoke`,
      configUrl: `${PREFIX}/config`,
      chatUrl: `${PREFIX}/chat`,
      antiforgeryHeaderName: "x-webmcp-token",
      antiforgeryToken: expect.any(String),
      userKey: expect.not.stringContaining("admin"),
      isAdmin: true,
      pageToolOrigins: ["https://a.test"],
    });
    expect(await response.json()).toEqual({ ...config, antiforgeryToken: expect.any(String) });
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect((await server.signIn("shopper")).config.userKey).not.toBe(config.userKey);
    const overridden = await server.webMcp.pageConfig(visitBy("admin"), { isAdmin: false });
    expect(overridden.isAdmin).toBe(false);
  });

  it.each(["", "banned"])("is null for the user %j, with no tags", async (id) => {
    const { webMcp, send } = testServer({ scripts: SCRIPTS, canUse: () => false });
    expect(await webMcp.pageConfig(visitBy(id))).toBeNull();
    expect(await (await send(`${PREFIX}/config`, visitBy(id))).json()).toBeNull();
    expect(await webMcp.pageTags(visitBy(id))).toBe("");
  });
});

describe("the tags", () => {
  const { webMcp } = testServer({ scripts: SCRIPTS, chat: chatThat() });

  it.each([
    ["a", {}, ["webmcp-polyfill", "webmcp", "lazy-webmcp-page-tools", "webmcp-chat"]],
    [
      "a",
      { pageTools: false, inspector: true },
      ["webmcp-polyfill", "webmcp", "webmcp-chat", "webmcp-inspector"],
    ],
    ["", { public: true }, ["webmcp-polyfill", "lazy-webmcp-page-tools"]],
  ])("for user %j with %j load %j", async (id, options, files) => {
    const tags = await webMcp.pageTags(visitBy(id), options);
    expect(filesOf(tags)).toEqual(files.map((name) => `${name}.js`));
    expect(tags).toContain('polyfill.js"></script>');
    expect(tags.includes("antiforgeryToken")).toBe(id !== "");
  });

  it("start with the origin trial, and keep every option as text", async () => {
    const hostile = '"></script><!--<script>\u2028&';
    const options = { nonce: hostile, originTrialToken: hostile, pageTools: { note: hostile } };
    const tags = await webMcp.pageTags(visitBy("a"), options);

    expect(tags).toMatch(/^<meta http-equiv="origin-trial" content="[^"<>]+">/);
    expect(configOf(tags).pageTools).toEqual({ note: hostile });
    expect(tags.match(/<\/script/g)).toHaveLength(5);
    expect(tags.match(/ nonce="[^"<>]+"><\/script>/g)).toHaveLength(4);
    expect(tags).not.toContain("<!--");
  });
});

describe("the scripts", () => {
  const { send } = testServer({ scripts: SCRIPTS });
  const get = (path) => send(`${PREFIX}/scripts/${path}`, { headers: { origin: "http://a.test" } });

  it("are for anyone, and kept for good", async () => {
    const response = await get("v2/webmcp.js");
    expect(await response.text()).toBe("// é");
    expect(response.headers.get("cache-control")).toContain("immutable");
  });

  it("reach a page from before a deploy, and are not kept as that version's", async () => {
    const response = await get("v1/chunk-AB12.js");
    expect(await response.text()).toBe("// chunk");
    expect(response.headers.get("cache-control")).toBe("no-store");
  });

  it.each(["v1/chunk-GONE.js", "v2/constructor"])("do not include %s", async (path) => {
    expect(await refusalOf(get(path))).toEqual([404, "not_found"]);
  });
});
