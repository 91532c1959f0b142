import { SOCKET_CLOSE } from "@x/webmcp-core";
import express from "express";
import session from "express-session";
import { expect, it, vi } from "vitest";
import { attachChatSocket, webMcpMiddleware } from "../node.ts";
import {
  chatThat,
  listen,
  openSocket,
  refusalOf,
  SCRIPTS,
  SECRET,
  signIn,
  testServer,
} from "../server.fixture.ts";

async function startShop() {
  const chat = chatThat();
  const authenticate = vi.fn((_request, req) => req.session.user);
  const { webMcp, errors } = testServer({ chat, authenticate, scripts: SCRIPTS });
  const app = express()
    .use(session({ secret: SECRET, resave: false, saveUninitialized: false }))
    .use(express.urlencoded(), express.json())
    .use(webMcpMiddleware(webMcp, { page: (req) => ({ nonce: req.query.nonce }) }))
    .get("/", (_req, res) => res.send(res.locals.webMcpTags))
    .post("/sign-in", (req, res) => {
      req.session.user = req.query;
      res.end();
    })
    .post("/sign-out", (req, res) => req.session.destroy(() => res.end()));
  const host = await listen(app);
  attachChatSocket(host.server, webMcp);

  const signedIn = await host.send("/sign-in?id=shopper", { method: "POST" });
  const page = await signIn(host.send, signedIn.headers.get("set-cookie").split(";")[0]);
  const post = (path) => host.send(path, { method: "POST", headers: page.headers });
  return { ...host, chat, errors, authenticate, page, post };
}

it("gives templates their tags, and spares assets the cost", async () => {
  const { send, page, authenticate } = await startShop();
  expect(await (await send("/?nonce=n1", { headers: page.headers })).text()).toContain(
    'nonce="n1"',
  );
  authenticate.mockClear();
  await send("/logo.png", { headers: { ...page.headers, "sec-fetch-dest": "image" } });
  expect(authenticate).not.toHaveBeenCalled();
});

it("does not take a parsed form for JSON", async () => {
  const { page } = await startShop();
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  expect(await refusalOf(page.invoke("echo", "text=a", { headers }))).toEqual([400, "bad_request"]);
});

it.each(["/sign-out", "/sign-in?id=admin"])("closes an open socket after %s", async (path) => {
  const { origin, page, post, chat, errors } = await startShop();
  const tab = await openSocket(origin, page);
  expect(await tab.run()).toHaveLength(2);
  await post(path);

  expect(await tab.run()).toBe(SOCKET_CLOSE.signedOut);
  expect((await page.invoke("echo")).ok).toBe(false);
  await expect(openSocket(origin, page)).rejects.toHaveLength(2);
  expect(chat.requests).toHaveLength(1);
  expect(errors).toEqual([]);
});

it("gives each run on a socket the user as the session has them now", async () => {
  const { origin, page, post, chat } = await startShop();
  const tab = await openSocket(origin, page);
  await post("/sign-in?id=shopper&plan=gold");
  await tab.run();
  expect(chat.requests[0].user).toEqual({ id: "shopper", plan: "gold" });
});

it("works in a router that is mounted under a sub-path", async () => {
  const { webMcp } = testServer({ publicUrl: "/shop", chat: chatThat() });
  const { server, origin, send } = await listen(express().use("/shop", webMcpMiddleware(webMcp)));
  attachChatSocket(server, webMcp);
  const page = await signIn((path, init) => send(`/shop${path}`, init));
  expect(await page.toolNames()).toEqual(["echo"]);
  expect(await (await openSocket(`${origin}/shop`, page, { origin })).run()).toHaveLength(2);
});

it("refuses a body that never ends while it is still being sent", async () => {
  const { send } = await listen(webMcpMiddleware(testServer().webMcp));
  const page = await signIn(send);
  const endless = new ReadableStream({ start: (s) => s.enqueue(new Uint8Array(300_000)) });
  expect(await refusalOf(page.invoke("echo", endless))).toEqual([400, "too_large"]);
  expect(await refusalOf(send("/elsewhere"))).toEqual([404, "not_found"]);
});
