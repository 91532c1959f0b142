import { describe, expect, it } from "vitest";
import { startSite, times } from "./page-tools.fixture.ts";

const routes = {
  "/orders": { body: "<title>Orders</title>" },
  "/gone": { status: 410 },
  "/no-head": { status: 405 },
  "/moved": { status: 302, headers: { location: "/orders" } },
  "/to-admin": { status: 302, headers: { location: "/admin" } },
  "/leave": { status: 302, headers: { location: "/logout" } },
  "/latin": {
    headers: { "content-type": "text/html; charset=windows-1252" },
    body: "<a href='/find?q=caf&eacute;'>Find</a>",
  },
  "/admin": { body: "Admin" },
};
const site = startSite(routes);
const { open, call, follow } = site;
const listed = async (input) =>
  (await call("list_links", input)).links.map(
    ({ text, url }) => `${text} ${url.replace(site.server.origin, "")}`,
  );
const go = (url) => call("navigate", { url });

describe("page_list_links", () => {
  it("lists the menus' links to this site, once each", async () => {
    await open(`<header><a href=/><img></a><a href=/>Home</a><a href="#main">Skip</a></header>
      <nav><a href=orders>Órders</a><a href=/cart aria-label=Cart></a><a href=https://other.test/>Out</a>
      <a href="javascript:void 0">Script</a><a href=/x hidden>X</a><a href=/y data-webmcp-ignore>Y</a>
      <ul><li><span>More</span><ul hidden><li><a href=/help>Help</a></ul></ul><a href="#/tab">Tab</a></nav>
      <main><a href=/story>Story</a></main>`);
    const menus = ["Home /", "Órders /orders", "Cart /cart", "Help /help", "Tab /#/tab"];
    expect(await listed()).toEqual(menus);
    expect(await listed({ scope: "all" })).toEqual([...menus, "Story /story"]);
    expect(await listed({ filter: "ORD" })).toEqual(["Órders /orders"]);
  });

  it("writes a query as the browser does on a page in another encoding", async () => {
    await open("<iframe src=/latin></iframe>");
    expect(await listed()).toEqual(["Find /find?q=caf%E9"]);
  });

  it("lists the links of a closed drawer", async () => {
    await open("<nav style='position:fixed;right:100%;width:200px'><a href=/help>Help</a></nav>");
    expect(await listed()).toEqual(["Help /help"]);
  });

  it("lists the whole page's links when the menus hold none, 200 an answer", async () => {
    await open(`<nav></nav>${times(900, (n) => `<a href=/p${n}>${n % 2 ? "Odd" : "Even"}</a>`)}`);
    const answers = await follow("list_links", { filter: "odd" });
    expect(answers.map(({ links }) => links.length)).toEqual([200, 200, 50]);
    expect(answers[2].links.at(-1)).toEqual({ text: "Odd", url: `${site.server.origin}/p899` });
  });
});

describe("page_navigate", () => {
  // Long enough that a page which is let through never opens during the test.
  const STAY = { navigateDelayMs: 600_000 };

  it("answers, then opens a page that it has checked", async () => {
    await open("<p>Home", { navigateDelayMs: 0 });
    await site.page.evaluate(async () => {
      sessionStorage.answer = (await window.tools.page_navigate.execute({ url: " /orders " })).url;
    });
    await site.page.waitForURL("**/orders");
    expect(await site.page.evaluate("sessionStorage.answer")).toBe(`${site.server.origin}/orders`);
    expect(site.requests).toEqual(["HEAD /orders", "GET /orders"]);
  });

  it("hands the path to a router, and asks nothing about a page that is linked", async () => {
    await open("<a href='/route?tab=2'>Route</a>");
    await site.page.evaluate("loadTools({ navigate: (path) => { window.routed = path; } })");
    await go(`${site.server.origin}/route?tab=2#top`);
    await expect.poll(() => site.page.evaluate("window.routed")).toBe("/route?tab=2#top");
    expect(site.requests).toEqual([]);
  });

  it("opens a 405 and a redirect within the site as asked, and refuses missing pages", async () => {
    await open("<p>Home", STAY);
    expect((await go("/no-head")).url).toMatch(/\/no-head$/);
    expect((await go("/moved")).url).toMatch(/\/moved$/);
    await expect(go("/missing")).rejects.toThrow(/404.*page_list_links/);
    await expect(go("/gone")).rejects.toThrow(/410.*page_list_links/);
  });

  it("refuses a redirect to another origin without following it", async () => {
    const location = `${site.server.origin.replace("127.0.0.1", "localhost")}/orders`;
    routes["/away"] = { status: 302, headers: { location } };
    await open("<p>Home", STAY);
    await expect(go("/away")).rejects.toThrow("another site");
    expect(site.requests).toEqual(Array(3).fill("HEAD /away"));
  });

  it("refuses, before any request, what would change something or is ruled out", async () => {
    await open(`<script type="application/json" id="webmcp-config">{"pageTools":{"denyPaths":["/admin"]}}</script>
      <a href=/a data-method=delete>A</a><a href=/b data-turbo-method=post hidden>B</a>
      <a href="/c?id=1" data-confirm=Sure>C</a><a href=/bye>Sign out</a><a href=/end>Log out (Shopper account)</a>`);
    await site.page.evaluate(
      "loadTools({ denyPaths: ['/*/export'], allow: async (url) => !url.search.includes('no') })",
    );
    const refused =
      "orders /logout /bye /end /a /A/ /a?x=1 /b /c?x=2&id=1 /admin/users /orders/export /orders?no";
    for (const url of refused.split(" "))
      await expect(go(url), url).rejects.toThrow("page_list_links");
    expect(site.requests).toEqual([]);
  });

  it("keeps the user's cookies from a sign-out address that a redirect leads to", async () => {
    const cookies = [];
    site.server.server.on("request", ({ url, headers }) => {
      if (url === "/logout") cookies.push(headers.cookie);
    });
    await open("<script>document.cookie = 'session=1'</script>", STAY);
    await expect(go("/leave")).rejects.toThrow("signs the user out");
    expect(cookies).toEqual([undefined]);
  });

  it("refuses a redirect to a denied path", async () => {
    await open("<p>Home", { ...STAY, denyPaths: ["/admin"] });
    await expect(go("/to-admin")).rejects.toThrow("does not let agents");
  });

  it("opens the home page although a sign-out link points at it", async () => {
    await open("<a href=/ onclick='signOut()'>Sign out</a>", STAY);
    expect((await go("/")).url).toBe(`${site.server.origin}/`);
  });

  it("opens a record whose delete link shares its address", async () => {
    await open(
      "<a href=/posts/1>Show</a><a href=/posts/1 data-method=delete data-confirm=Sure>Delete</a>",
      STAY,
    );
    expect((await go("/posts/1")).url).toMatch(/\/posts\/1$/);
  });
});
