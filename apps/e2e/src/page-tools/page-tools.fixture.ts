import { afterAll, beforeAll } from "vitest";
import { bundle } from "../support/bundle.ts";
import { launchChromium } from "../support/chromium.ts";
import { serve } from "../support/serve.ts";

// Native WebMCP drops a thrown message, so the tools are called as the page's own agents call them.
const LOADER = `
  import * as factories from "@x/page-tools";
  window.loadTools = (options) => {
    const names = Object.keys(factories).filter((name) => name.endsWith("Tool"));
    window.tools = Object.fromEntries(
      names.map((name) => factories[name](options)).map((tool) => [tool.name, tool]),
    );
  };`;

export const bundleTools = () => bundle(LOADER);

/** Starts Chromium and a server for one test file. `routes` answers paths other than the page's. */
export function startSite(routes = {}) {
  let browser;
  let loader;
  let html = "";
  const site = {
    page: undefined,
    server: undefined,
    requests: [],
    open,
    call,
    follow,
    fields,
    set,
  };

  beforeAll(async () => {
    [browser, loader] = await Promise.all([launchChromium("native"), bundleTools()]);
    site.page = await browser.newPage();
    site.server = await serve((request, response) => {
      const [path] = request.url.split("?");
      if (path !== "/" && path !== "/favicon.ico") {
        site.requests.push(`${request.method} ${request.url}`);
      }
      const {
        status = 200,
        headers,
        body,
      } = path === "/" ? { body: html } : (routes[path] ?? { status: 404 });
      response.writeHead(status, { "content-type": "text/html; charset=utf-8", ...headers });
      response.end(body);
    });
  });

  afterAll(async () => {
    await browser?.close();
    site.server?.close();
  });

  async function open(body, options = {}) {
    html = `<!doctype html>${body}`;
    site.requests.length = 0;
    await site.page.goto(`${site.server.origin}/`);
    await site.page.evaluate(`${loader}; loadTools(${JSON.stringify(options)})`);
  }

  function call(name, input = {}) {
    return site.page
      .evaluate(
        ([name, input]) => window.tools[name].execute(input).then(JSON.stringify),
        [`page_${name}`, input],
      )
      .then(JSON.parse);
  }

  /** Every answer, from the first through each `nextCursor`. */
  async function follow(name, input = {}) {
    const answers = [await call(name, input)];
    while (answers.at(-1).nextCursor) {
      answers.push(await call(name, { cursor: answers.at(-1).nextCursor }));
    }
    return answers;
  }

  async function fields() {
    return (await follow("list_form_fields")).flatMap((answer) => answer.fields);
  }

  function set(field, value) {
    return call("set_form_field", { field, value });
  }

  return site;
}

export function times(count, write) {
  return Array.from({ length: count }, (_, index) => write(index)).join("");
}
