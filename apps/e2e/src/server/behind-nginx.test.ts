import { createChatAgent, memoryStore } from "@x/chat-agent";
import { scriptedModel } from "@x/chat-agent/testing";
import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer, defineTool } from "@x/webmcp-server";
import { attachChatSocket, webMcpMiddleware } from "@x/webmcp-server/node";
import express from "express";
import session from "express-session";
import { describe, expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { serve } from "../support/serve.ts";
import { documentedLocation, skipNginx, startNginx } from "./nginx.fixture.ts";

const secret = "a-secret-for-tests-that-is-long-enough";

async function startShop(model) {
  const whoami = defineTool({
    name: "whoami",
    description: "Names the signed-in user.",
    annotations: { readOnlyHint: true },
    execute: (_, { user }) => `You are ${user.id}`,
  });
  const webMcp = createWebMcpServer({
    secret,
    authenticate: (_request, req) => req.session.user,
    publicUrl: "/shop",
    tools: [whoami],
    expose: "all",
    scripts,
    chat: createChatAgent({
      store: memoryStore(),
      profiles: { default: { model, tools: ["whoami"], allowPageTools: true } },
    }),
  });
  const app = express()
    .set("trust proxy", "loopback")
    .use(session({ secret, resave: false, saveUninitialized: false, cookie: { secure: true } }))
    .use(webMcpMiddleware(webMcp))
    .get("/sign-in", (req, res) => {
      req.session.user = { id: "shopper" };
      res.redirect("/shop/");
    })
    .get("/", (_req, res) =>
      res.send(`<!doctype html><title>Lamp shop</title>${res.locals.webMcpTags}
        <script>window.wasReady = Boolean(document.modelContext && window.webMcp)</script>
        <body><webmcp-chat></webmcp-chat>`),
    );
  const host = await serve(app);
  const hub = attachChatSocket(host.server, webMcp);
  onTestFinished(() => {
    hub.close();
    host.close();
  });
  return host.origin;
}

describe.skipIf(skipNginx)("Express with sessions, behind nginx with TLS, under a sub-path", () => {
  it.each([
    ["a WebSocket", (location) => location],
    ["SSE when the proxy does not upgrade", (location) => location.replace(/.*Upgrade.*/, "")],
  ])("serves tools, and a chat over %s", async (transport, edit) => {
    const seen = Promise.withResolvers();
    async function* answer() {
      yield "First words. ";
      await seen.promise;
      yield "Last words.";
    }
    const calls = [{ name: "whoami" }, { name: "page_get_info" }];
    const model = scriptedModel([{ calls }, { text: answer() }]);
    const origin = await startNginx(edit(documentedLocation(await startShop(model))));
    const browser = await launchChromium("polyfill");
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const posts = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));

    await page.goto(`${origin}/shop/sign-in`);
    expect(await page.evaluate("wasReady")).toBe(true);
    const told = await page.evaluate(async () => {
      await window.webMcp.ready;
      const tools = await document.modelContext.getTools();
      const tool = tools.find(({ name }) => name === "whoami");
      return document.modelContext.executeTool(tool, {});
    });
    expect(told).toBe("You are shopper");

    await page.getByRole("button", { name: "Open chat" }).click();
    await page.getByRole("textbox", { name: "Message" }).fill("Who and where am I?");
    await page.keyboard.press("Enter");
    // The model says no more until this is on screen, so a proxy that buffered would never show it.
    await page.getByText("First words.").first().waitFor();
    seen.resolve();
    await page.getByText("Last words.").first().waitFor();

    const prompt = JSON.stringify(model.requests[1].prompt);
    expect(prompt).toContain("You are shopper");
    expect(prompt).toContain("Lamp shop");
    expect(posts.some((url) => url.endsWith("/chat"))).toBe(transport.startsWith("SSE"));
  });
});
