import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { createCli, isRunning } from "./cli.fixture.ts";
import { createSite, page, SHOP } from "./site.fixture.ts";

const site = await createSite({
  "/": SHOP,
  "/plain": "<title>Plain</title>",
  "/sign-in": { body: "Welcome.", headers: { "set-cookie": "user=shopper; HttpOnly" } },
  "/me": ({ headers }) => `<title>${headers.cookie ?? "nobody"}</title>`,
  "/frames": page(`tool("top")`, '<iframe src="/frame"></iframe>'),
  "/frame": page(`tool("inner", () => { throw new Error("From the frame."); })`),
  "/late": page(
    `window.install = async () => { eval(await (await fetch("/polyfill.js")).text()); tool("late"); }`,
    "",
    "",
  ),
});

describe("the session process", () => {
  const cli = createCli();
  const open = (path = "/", ...more) => cli.json("open", site.origin + path, ...more);

  test("starts once for commands that race, on a socket that is this user's alone", async () => {
    const answers = await Promise.all([open(), open(), cli.json("list")]);
    expect(answers.map(({ success }) => success)).toEqual([true, true, true]);
    expect(statSync(join(cli.home, "default.sock")).mode & 0o077).toBe(0);
    expect(await cli.names("--session", "other")).toEqual([]);
    expect((await open("/", "--profile", join(cli.home, "unused"))).code).toBe(
      "webmcp_session_conflict",
    );
  });

  test("ends a call whose browser is killed, and recovers", async () => {
    const { invocationId } = (await cli.json("invoke", "slow", "--detach")).data;
    process.kill(cli.pids().browser, "SIGKILL");
    expect((await cli.json("result", invocationId)).data).toMatchObject({
      status: "failed",
      outcomeUnknown: true,
      webmcp: { status: "unavailable" },
    });
    expect((await open()).data.webmcp.status).toBe("ready");
    expect((await cli.invoke("state")).success).toBe(true);
  });

  test("recovers from a frozen page", async () => {
    expect((await cli.invoke("run", { code: "for (;;);" }, "--timeout", "100")).code).toBe(
      "webmcp_timed_out",
    );
    await open();
    expect((await cli.invoke("state")).success).toBe(true);
  });

  test("recovers from a stale socket, and leaves no browser behind", async () => {
    const { browser, session } = cli.pids();
    process.kill(session, "SIGKILL");
    await expect.poll(() => isRunning(browser)).toBe(false);
    expect(cli.hasSocket()).toBe(true);
    expect((await open()).success).toBe(true);

    expect((await cli.json("close")).data).toEqual({ closed: true });
    expect(isRunning(cli.pids().browser) || cli.hasSocket()).toBe(false);
    expect((await cli.json("close")).data).toEqual({ closed: false });
  });

  test("exits when idle, but not with a call pending", async () => {
    await open("/", { env: { WEBMCP_IDLE_TIMEOUT_MS: "3000" } });
    const code = "new Promise((resolve) => setTimeout(() => resolve(fetch('/finished')), 4000))";
    await cli.invoke("run", { code }, "--detach");
    await expect.poll(() => isRunning(cli.pids().session)).toBe(false);
    expect(site.requests.join()).toContain("/finished");
    expect(isRunning(cli.pids().browser) || cli.hasSocket()).toBe(false);
  });

  test("--profile stays signed in", async () => {
    const profile = join(cli.home, "profile");
    await open("/sign-in", "--profile", profile);
    await cli.json("close");
    expect((await open("/me", "--profile", profile)).data.title).toBe("user=shopper");
    await cli.json("close");
  });

  test("says why a browser did not start, and tries again with the next command's settings", async () => {
    const failed = await open("/", { env: { CHROMIUM_PATH: join(cli.home, "missing") } });
    expect(failed).toMatchObject({
      code: "webmcp_browser_error",
      error: expect.stringContaining("ENOENT"),
    });
    expect((await open("/me")).data.title).toBe("nobody");
    await cli.json("close");
  });

  test("refuses a socket folder that others can reach", async () => {
    const folder = join(cli.home, "shared");
    mkdirSync(folder);
    chmodSync(folder, 0o777);
    expect((await cli.json("list", { env: { WEBMCP_HOME: folder } })).error).toContain("chmod 700");
  });
});

describe("--cdp", () => {
  const cli = createCli();

  async function startUsersBrowser(name, args) {
    const folder = join(cli.home, name);
    const context = await chromium.launchPersistentContext(folder, {
      executablePath: process.env.CHROMIUM_PATH,
      args: ["--remote-debugging-port=0", "--disable-background-networking", ...args],
    });
    onTestFinished(() => context.close());
    const [port] = readFileSync(join(folder, "DevToolsActivePort"), "utf8").split("\n");
    return { context, tab: context.pages()[0], port };
  }

  test("sees tools that were there first, leaves the user's tab alone, and only detaches", async () => {
    const { context, tab, port } = await startUsersBrowser("native", [
      "--enable-features=WebMCPTesting",
    ]);
    await tab.goto(`${site.origin}/frames`);
    await cli.json("list", "inner", "--wait", "--cdp", port);
    expect(await cli.names()).toEqual(["inner", "top"]);
    expect((await cli.invoke("inner")).error).toBe("From the frame.");

    await cli.json("open", site.origin, "--cdp", port);
    await cli.json("close");
    expect(await tab.evaluate("location.pathname")).toBe("/frames");
    expect(context.pages()).toHaveLength(2);
  });

  test("in a browser without WebMCP, works as soon as a polyfill is there", async () => {
    const { tab, port } = await startUsersBrowser("ordinary", []);
    await tab.goto(`${site.origin}/late`);
    expect((await cli.json("list", "--cdp", port)).code).toBe("webmcp_unsupported");
    const waiting = cli.names("--wait");
    await tab.evaluate("install()");
    expect(await waiting).toEqual(["late"]);

    await cli.json("open", `${site.origin}/plain`, "--page-tools");
    expect((await cli.invoke("page_get_info")).data.output.title).toBe("Plain");
    await cli.json("close");
  });

  test.each([
    ["native", ["--enable-features=WebMCPTesting"]],
    ["polyfilled", []],
  ])("runs %s tools where the protocol has no WebMCP domain", async (name, args) => {
    const { port } = await startUsersBrowser(`no-domain-${name}`, args);
    const endpoint = await withoutDomain(port);
    expect((await cli.json("open", site.origin, "--cdp", endpoint)).data.webmcp.toolCount).toBe(9);
    expect((await cli.invoke("echo", { text: "hi" })).data.output).toEqual({ text: "hi" });
    await cli.json("close");
  });
});

/** Relays the protocol with the domain renamed, so that the browser itself does not know it. */
async function withoutDomain(port) {
  const { webSocketDebuggerUrl } = await (
    await fetch(`http://127.0.0.1:${port}/json/version`)
  ).json();
  const browser = new WebSocket(webSocketDebuggerUrl);
  const relay = new WebSocketServer({ port: 0, host: "127.0.0.1" });
  await Promise.all([once(browser, "open"), once(relay, "listening")]);
  relay.on("connection", (client) => {
    client.on("message", (text) =>
      browser.send(String(text).replace('"method":"WebMCP.', '"method":"Absent.')),
    );
    browser.on("message", (text) => client.send(String(text)));
  });
  onTestFinished(() => {
    browser.close();
    relay.close();
  });
  return `ws://127.0.0.1:${relay.address().port}`;
}
