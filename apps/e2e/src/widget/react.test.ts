import { useChat, WebMcpChat } from "@x/chat-widget/react";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { afterAll, expect, it } from "vitest";
import { bundle } from "../support/bundle.ts";
import { launchChromium } from "../support/chromium.ts";
import { startChatSite, visit } from "./chat-site.fixture.ts";

const APP = `
  import { useChat, WebMcpChat } from "@x/chat-widget/react";
  import { useTool, useWebMcp, WebMcpProvider } from "@x/webmcp-browser/react";
  import { StrictMode, useRef, useState } from "react";
  import { createRoot } from "react-dom/client";

  function Element() {
    const chat = useRef(null);
    const [open, setOpen] = useState(false);
    return <>
      <button onClick={() => chat.current.ask("Count up")}>Ask</button>
      <p>{open ? "It is open" : "It is closed"}</p>
      <WebMcpChat ref={chat} onToggle={setOpen} modelLabel="Scripted" suggestions={["Try me"]} strings={{ welcome: "Hi there" }} />
    </>;
  }
  function Hook() {
    const { items, activity, connection, send, client } = useChat();
    return <>
      <button disabled={!client} onClick={() => send("Count up")}>Ask</button>
      <output>{connection === "signed-out" ? connection : activity}: {items.map((item) => item.text ?? item.state).join("|")}</output>
    </>;
  }
  function App() {
    const [count, setCount] = useState(0);
    window.refresh = useWebMcp().refresh;
    useTool({ name: "count", description: "Counts up.", annotations: { readOnlyHint: false }, execute: () => setCount(count + 1) });
    return <><h1>Count {count}</h1>{location.pathname === "/hook" ? <Hook /> : <Element />}</>;
  }
  createRoot(document.querySelector("main")).render(<StrictMode><WebMcpProvider><App /></WebMcpProvider></StrictMode>);`;

const [browser, site] = await Promise.all([launchChromium("polyfill"), startChatSite()]);
site.files["/app.js"] = await bundle(APP);
const page = '<!doctype html><main></main><script src="/app.js"></script>';
Object.assign(site.files, { "/element.html": page, "/hook.html": page });
afterAll(async () => {
  await browser.close();
  site.close();
});

async function signOut({ page }) {
  await page.context().clearCookies();
  await page.evaluate(() => window.refresh());
}

const Status = () => useChat().activity;

it("renders on a server", () => {
  expect(renderToString(createElement(Status))).toBe("loading");
  expect(renderToString(createElement(WebMcpChat, { heading: "Help", inline: true }))).toBe(
    '<webmcp-chat await-config="" data-webmcp-ignore="" inline="" heading="Help"></webmcp-chat>',
  );
});

it("runs <WebMcpChat> under StrictMode, through a reload, a sign-out and a sign-in", async () => {
  site.steps = [{ calls: [{ name: "count" }] }, "Counted."];
  const tab = await visit(browser, site, "/element");
  await tab.button("Open chat").waitFor();
  await tab.button("Ask").click();
  await tab.answered("Counted.");
  expect(await tab.page.locator("h1").textContent()).toBe("Count 1");
  await tab.page.getByText("It is open").waitFor();

  await tab.page.reload();
  await tab.answered("Counted.");
  await tab.page.getByText("It is open").waitFor();

  await signOut(tab);
  await tab.box.waitFor({ state: "detached" });
  await tab.page.getByText("It is closed").waitFor();
  expect(await tab.page.evaluate(() => sessionStorage.length)).toBe(0);

  await tab.signIn("admin");
  await tab.page.evaluate(() => window.refresh());
  await tab.button("Open chat").click();
  await tab.page.getByText("Hi there").waitFor();
  await tab.button("Try me").waitFor();
  expect(tab.problems).toEqual([]);
});

it("drives an interface of the app's own with useChat()", async () => {
  site.steps = [{ calls: [{ name: "count" }] }, "Counted."];
  const tab = await visit(browser, site, "/hook");
  const output = () => tab.page.locator("output").textContent();
  await tab.button("Ask").click();
  await expect.poll(output).toBe("idle: Count up|done|Counted.");
  expect(await tab.page.locator("h1").textContent()).toBe("Count 1");

  await tab.page.reload();
  await expect.poll(output).toBe("idle: Count up|done|Counted.");
  await signOut(tab);
  await expect.poll(output).toBe("signed-out: ");
  await expect.poll(() => tab.page.evaluate(() => sessionStorage.length)).toBe(0);
  expect(tab.problems).toEqual([]);
});
