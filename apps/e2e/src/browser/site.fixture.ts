import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterAll, afterEach, beforeAll } from "vitest";
import { bundle } from "../support/bundle.ts";
import { launchChromium } from "../support/chromium.ts";
import { launchFirefox, skipFirefox } from "../support/firefox.ts";
import { serve } from "../support/serve.ts";

export const BROWSERS = ["native", "polyfill", ...(skipFirefox ? [] : ["firefox"])];

/** The polyfill as published: the patch leaves its script build alone. */
const barePolyfill = readFileSync(
  createRequire(import.meta.url).resolve("@mcp-b/webmcp-polyfill/iife"),
  "utf8",
);

const kit = await bundle(`
  import * as kit from "@x/webmcp-browser";
  import { installPolyfill } from "@x/webmcp-browser/polyfill";
  installPolyfill();
  Object.assign(window, kit, {
    agent: kit.createPageAgent(),
    tool: (name, rest) => ({ name, description: "A tool.", execute: () => name, ...rest }),
    register: (name, rest, options) => document.modelContext.registerTool(tool(name, rest), options),
    names: async (options) => (await agent.listTools(options)).map(({ name }) => name),
  });
`);

export const KIT = '<!doctype html><script src="/kit.js"></script>';

/** A server whose `routes` are text or request handlers, by path. */
export async function startSite() {
  const routes = { "/kit.js": kit, "/bare.js": barePolyfill };
  const site = await serve((request, response) => {
    const [path] = request.url.split("?");
    const route = routes[path];
    response.setHeader("origin-agent-cluster", "?1");
    response.setHeader("content-type", path.endsWith(".js") ? "text/javascript" : "text/html");
    if (typeof route === "function") return route(request, response);
    response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  return { ...site, routes };
}

/** One browser and one site for the enclosing suite. Each test's pages close after it. */
export function setUpSite(browserName) {
  const pages = [];
  let browser = null;
  const site = {
    async open(html = KIT, path = "/") {
      site.routes[path] = html;
      const page = await site.newPage();
      await page.goto(site.origin + path);
      return page;
    },
    async newPage() {
      const page = await browser.newPage();
      page.logs = [];
      page.on("console", (message) => page.logs.push(message.text()));
      page.on("pageerror", (error) => page.logs.push(`Uncaught ${error.message}`));
      pages.push(page);
      return page;
    },
  };
  beforeAll(async () => {
    Object.assign(site, await startSite());
    browser = await (browserName === "firefox" ? launchFirefox() : launchChromium(browserName));
  });
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  afterAll(async () => {
    await browser?.close();
    site.close();
  });
  return site;
}
