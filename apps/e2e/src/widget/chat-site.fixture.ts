import { createChatAgent, memoryStore } from "@x/chat-agent";
import { scriptedModel } from "@x/chat-agent/testing";
import { scripts } from "@x/webmcp-scripts";
import { createWebMcpServer } from "@x/webmcp-server";
import { attachChatSocket, webMcpMiddleware } from "@x/webmcp-server/node";
import { serve } from "../support/serve.ts";

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'none'; " +
  "require-trusted-types-for 'script'; trusted-types 'none'";

const SHOP_TOOLS = `
  window.ran = [];
  const tool = (name, title, annotations, execute) => document.modelContext.registerTool({
    name, title, annotations, description: title, inputSchema: { type: "object" },
    execute: async (input) => (ran.push(name), execute(input)),
  });
  tool("order", "Place order", { consequentialHint: true }, () => "Ordered.");
  tool("plain", "Change a setting", undefined, () => "Changed.");
  tool("leave", "Open a page", { readOnlyHint: true }, () => (location.assign("/next"), "Opening."));`;

/** A shop with the real server, chat and scripts, under a strict policy. Tests script its model. */
export async function startChatSite() {
  const site = { steps: [], body: "", files: { "/shop.js": SHOP_TOOLS } };
  const model = scriptedModel((request) => {
    const step = site.steps.shift() ?? "Nothing is scripted.";
    return typeof step === "function" ? step(request) : step;
  });
  const webMcp = createWebMcpServer({
    secret: "a secret for tests that is long enough to sign with",
    authenticate(request) {
      const id = request.headers.get("cookie")?.match(/user=(\w+)/)?.[1];
      return id ? { id } : null;
    },
    scripts,
    onError() {},
    chat: createChatAgent({
      store: memoryStore(),
      profiles: { default: { model, allowPageTools: true, maxRetries: 0 } },
    }),
  });
  const middleware = webMcpMiddleware(webMcp);
  const { server, origin, close } = await serve((request, response) =>
    middleware(request, response, () => {
      const script = site.files[request.url] ?? scripts.files[request.url.slice(1)];
      if (script) return response.writeHead(200, { "content-type": "text/javascript" }).end(script);
      const tags = String(response.locals?.webMcpTags ?? "");
      const head = tags
        ? `${tags}<script defer src="/shop.js"></script>`
        : '<script src="/webmcp-chat.js"></script>';
      response.writeHead(200, {
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": POLICY,
      });
      response.end(
        site.files[`${request.url}.html`] ??
          `<!doctype html><html lang="en"><title>Shop</title>${head}<main>${site.body}</main><webmcp-chat></webmcp-chat>`,
      );
    }),
  );
  attachChatSocket(server, webMcp);
  return Object.assign(site, { origin, close });
}

let visitors = 0;

/** A signed-in user's tab. `problems` collects its uncaught errors and policy violations. */
export async function visit(browser, site, path = "/") {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "console",
    (line) =>
      /Content Security|Trusted|Warning|React/.test(line.text()) &&
      line.type() === "error" &&
      problems.push(line.text()),
  );
  const signIn = (value) => page.context().addCookies([{ name: "user", value, url: site.origin }]);
  await signIn(`shopper${++visitors}`);
  await page.goto(site.origin + path);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const box = page.getByRole("textbox", { name: "Message" });
  async function say(text) {
    await box.fill(text);
    await box.press("Enter");
  }
  const answered = (text) => page.locator("[part~=assistant]", { hasText: text }).waitFor();
  return { page, problems, signIn, button, box, say, answered };
}

/** A step that says "Thinking" and goes on only when released. */
export function heldStep(rest = "") {
  const { promise, resolve } = Promise.withResolvers();
  async function* text() {
    yield "Thinking";
    await promise;
    yield rest;
  }
  return { step: { text: text() }, release: resolve };
}
