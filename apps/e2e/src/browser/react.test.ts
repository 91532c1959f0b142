import { describe, expect, test } from "vitest";
import { bundle } from "../support/bundle.ts";
import { RUNTIMES } from "../support/chromium.ts";
import { mountServer, PREFIX } from "./server.fixture.ts";
import { setUpSite } from "./site.fixture.ts";

const app = await bundle(`
  import { createPageAgent } from "@x/webmcp-browser";
  import { useTool, useWebMcp, WebMcpProvider } from "@x/webmcp-browser/react";
  import { StrictMode, startTransition, useState } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";
  import { z } from "zod";

  function Counter({ description = "Adds.", enabled }) {
    const [count, setCount] = useState(0);
    useTool({
      name: "add",
      description,
      inputSchema: z.object({ step: z.number().default(1) }),
      execute({ step }) {
        setCount(count + step);
        return count + step;
      },
    }, { enabled });
    window.session = useWebMcp();
    return count;
  }

  const root = createRoot(document.getElementById("root"));
  window.render = ({ userId, instance, ...props } = {}) => flushSync(() => root.render(
    <StrictMode>
      <WebMcpProvider userId={userId}><Counter key={instance} {...props} /></WebMcpProvider>
    </StrictMode>,
  ));
  function Slow() {
    for (const until = performance.now() + 5; performance.now() < until; );
  }
  window.renderSlowly = () => startTransition(() => root.render(
    <WebMcpProvider>
      {Array.from({ length: 30 }, (_, key) => <Slow key={key} />)}
      <Counter description="Came late." />
    </WebMcpProvider>,
  ));
  window.unmount = () => root.unmount();
  window.agent = createPageAgent();
  window.names = async () => {
    await agent.settled();
    return (await agent.listTools()).map(({ name }) => name);
  };
  render();
`);

describe.each(RUNTIMES)("%s, under StrictMode", (runtime) => {
  const site = setUpSite(runtime);

  async function openApp(user) {
    const server = Object.assign(mountServer(site), { user });
    site.routes["/app.js"] = app;
    const page = await site.open('<div id="root"></div><script src="/app.js"></script>');
    const namesAfter = async (change) => {
      await page.evaluate(change);
      return page.evaluate(() => names());
    };
    return { server, page, namesAfter };
  }

  test("useTool runs the latest closure on parsed input, without registering again", async () => {
    const { page } = await openApp(null);
    const seen = await page.evaluate(async () => {
      await agent.settled();
      let changes = 0;
      agent.subscribe(() => changes++);
      const first = await agent.callTool({ name: "add" }, { step: 2 });
      render();
      const [add] = await document.modelContext.getTools();
      const second = await document.modelContext.executeTool(add, {});
      const bad = await agent.callTool({ name: "add" }, { step: "two" });
      await agent.settled();
      return [first.text, second, bad.field, changes];
    });
    expect(seen).toEqual(["2", "3", "step", 0]);
  });

  test("useTool follows its description, enabled, a remount and an unmount", async () => {
    const { page, namesAfter } = await openApp(null);
    expect(await namesAfter(() => render({ description: "Counts." }))).toEqual(["add"]);
    expect(await page.evaluate(() => agent.listTools())).toMatchObject([
      { description: "Counts." },
    ]);
    expect(await namesAfter(() => render({ enabled: false }))).toEqual([]);
    expect(await namesAfter(() => render({ instance: 2 }))).toEqual(["add"]);
    expect(await namesAfter(() => unmount())).toEqual([]);
    expect(page.logs.filter((line) => /WebMCP|Uncaught/.test(line))).toEqual([]);
  });

  test("the page is not settled while a transition renders", async () => {
    const { page } = await openApp(null);
    const tools = await page.evaluate(async () => {
      await agent.settled();
      renderSlowly();
      await agent.settled();
      return agent.listTools();
    });
    expect(tools).toMatchObject([{ description: "Came late." }]);
  });

  test("the provider follows sign-in, a change of user and sign-out", async () => {
    const { server, page, namesAfter } = await openApp(null);
    await expect.poll(() => page.evaluate(() => session.config)).toBeNull();

    server.user = { id: "shopper" };
    expect(await namesAfter(() => session.refresh())).toEqual(["add", "fails", "hangs", "whoami"]);
    const keepsIdentity = await page.evaluate(async () => {
      const { config, refresh } = session;
      await refresh();
      render();
      return config === session.config;
    });
    expect(keepsIdentity).toBe(true);

    server.user = { id: "admin" };
    expect(await namesAfter(() => render({ userId: "admin" }))).toContain("admin");

    server.user = null;
    expect(await namesAfter(() => agent.callTool({ name: "whoami" }, {}))).toEqual(["add"]);
    expect(await page.evaluate(() => session.config)).toBeNull();
  });

  test("the provider takes a redirect to a sign-in page for a sign-out", async () => {
    const { page, namesAfter } = await openApp({ id: "shopper" });
    expect(await namesAfter(() => {})).toContain("whoami");
    site.routes["/sign-in"] = (_, response) => response.end("<h1>Sign in</h1>");
    site.routes[`${PREFIX}/config`] = (_, response) =>
      response.writeHead(302, { location: "/sign-in" }).end();
    expect(await namesAfter(() => session.refresh())).toEqual(["add"]);
    expect(await page.evaluate(() => session.config)).toBeNull();
  });

  test("the provider forgets a user who has gone, even while the server is away", async () => {
    const { page, namesAfter } = await openApp({ id: "shopper" });
    expect(await namesAfter(() => {})).toContain("whoami");
    site.routes[`${PREFIX}/config`] = (_, response) => response.writeHead(503).end();
    expect(await namesAfter(() => render({ userId: "shopper" }))).toContain("whoami");
    expect(await namesAfter(() => render())).toEqual(["add"]);
    expect(await page.evaluate(() => session.config)).toBeNull();
  });

  test("the provider asks again for a list that failed to load", async () => {
    const { server, namesAfter } = await openApp(null);
    await namesAfter(() => {});
    const list = site.routes[`${PREFIX}/tools`];
    site.routes[`${PREFIX}/tools`] = (_, response) => response.writeHead(503).end();
    server.user = { id: "shopper" };
    expect(await namesAfter(() => session.refresh())).toEqual(["add"]);
    site.routes[`${PREFIX}/tools`] = list;
    expect(await namesAfter(() => session.refresh())).toContain("whoami");
  });

  test("the provider takes the server's tools with it", async () => {
    const { namesAfter } = await openApp({ id: "shopper" });
    expect(await namesAfter(() => {})).toEqual(["add", "fails", "hangs", "whoami"]);
    expect(await namesAfter(() => unmount())).toEqual([]);
  });
});
