import { expect, test } from "vitest";
import { setUpSite } from "../browser/site.fixture.ts";
import { bundle } from "../support/bundle.ts";

const site = setUpSite("polyfill");

const app = await bundle(`
  import { usePageTools } from "@x/page-tools/react";
  import { createPageAgent } from "@x/webmcp-browser";
  import { WebMcpProvider } from "@x/webmcp-browser/react";
  import { StrictMode, useState } from "react";
  import { flushSync } from "react-dom";
  import { createRoot } from "react-dom/client";

  function Shop() {
    const [view, setView] = useState("/");
    usePageTools({
      denyPaths: ["/admin"],
      // As in Next.js: no promise, and the address changes once the view has loaded.
      navigate(path) {
        setTimeout(() => {
          history.pushState(null, "", path);
          setView(path);
        }, 500);
      },
    });
    return <main>The view is {view} <a href="/about">About</a></main>;
  }

  flushSync(() => createRoot(document.getElementById("root")).render(
    <StrictMode><WebMcpProvider configUrl="/config"><Shop /></WebMcpProvider></StrictMode>,
  ));
  window.agent = createPageAgent();
`);

async function openApp(config) {
  site.routes["/app.js"] = app;
  site.routes["/config"] = JSON.stringify(config);
  const page = await site.open('<div id="root"></div><script src="/app.js"></script>');
  return (name, input = {}) =>
    page.evaluate(
      ([name, input]) => agent.settled().then(() => agent.callTool({ name }, input)),
      [name, input],
    );
}

test("the agent reads the new view after a router that gives no promise", async () => {
  const call = await openApp({});
  expect((await call("page_navigate", { url: "/about" })).status).toBe("ok");
  expect((await call("page_read_content")).text).toContain("The view is /about");
});

test("the provider's config applies beside the hook's options", async () => {
  const call = await openApp({ isAdmin: true, pageTools: { denyPaths: ["/about"] } });
  site.routes["/admin"] = "Admin";
  expect((await call("page_get_info")).text).toContain('"isAdmin":true');
  expect((await call("page_navigate", { url: "/about" })).status).toBe("failed");
  expect((await call("page_navigate", { url: "/admin" })).status).toBe("failed");
});

test.each([null, { pageTools: false }])("the config %j gives no page tools", async (config) => {
  const call = await openApp(config);
  expect((await call("page_get_info")).status).toBe("not-run");
});
