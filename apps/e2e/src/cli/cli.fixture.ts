import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { scripts } from "@x/webmcp-scripts";
import { afterAll } from "vitest";
import { serve } from "../support/serve.ts";

const { resolve } = createRequire(import.meta.url);
const manifest = resolve("@x/webmcp-cli/package.json");
export const BIN = join(dirname(manifest), "dist/bin.js");

/** The built command, with a folder of its own for sockets and files. Cleans up after the file. */
export function createCli(extraEnv = {}) {
  const home = mkdtempSync(join(tmpdir(), "webmcp-"));
  const file = (name, content, options?) => {
    writeFileSync(join(home, name), content, options);
    return join(home, name);
  };
  // Tells the tests which processes they started, and gives a loopback server an insecure name.
  const browser = file(
    "browser.sh",
    `#!/bin/sh\necho $$ $PPID > "${home}/pids"\nexec "${process.env.CHROMIUM_PATH}" ` +
      `"--host-resolver-rules=MAP *.test 127.0.0.1" --no-proxy-server "$@" $BROWSER_FLAGS\n`,
    { mode: 0o700 },
  );
  const env = {
    ...process.env,
    WEBMCP_HOME: home,
    TMPDIR: home,
    CHROMIUM_PATH: browser,
    ...extraEnv,
  };

  function run(args, { input = "", command = process.execPath, ...options } = {}) {
    return new Promise<{ exitCode; stdout; stderr }>((resolve) => {
      const all = command === process.execPath ? [BIN, ...args] : args;
      const settings = { env: { ...env, ...options.env }, maxBuffer: 2 ** 26 };
      const child = execFile(command, all, settings, (error, stdout, stderr) =>
        resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
  }

  async function json(...args) {
    const options = typeof args.at(-1) === "object" ? args.pop() : {};
    const { exitCode, stdout, stderr } = await run([...args, "--json"], options);
    if (!stdout) throw new Error(stderr);
    return { exitCode, ...JSON.parse(stdout) };
  }

  afterAll(async () => {
    const sockets = readdirSync(home).filter((name) => name.endsWith(".sock"));
    await Promise.all(sockets.map((name) => run(["close", "--session", name.slice(0, -5)])));
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  return {
    home,
    env,
    file,
    run,
    json,
    invoke: (tool, params = {}, ...more) =>
      json("invoke", tool, "--params", JSON.stringify(params), ...more),
    names: async (...args) => (await json("list", ...args)).data.tools.map(({ name }) => name),
    hasSocket: (session = "default") => existsSync(join(home, `${session}.sock`)),
    /** The last browser that was started, and the process that started it. */
    pids() {
      const [browser, session] = readFileSync(join(home, "pids"), "utf8").split(" ").map(Number);
      return { browser, session };
    },
  };
}

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, as in a container, an ended process stays as a zombie.
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Makes the launched browser an ordinary visitor's, in which a page's polyfill takes over. */
export const WITHOUT_NATIVE = { BROWSER_FLAGS: "--enable-features=" };

const POLYFILL = '<script src="/polyfill.js"></script>';
/** The polyfill as published, which drops `consequentialHint`. */
export const BARE_POLYFILL = '<script src="/bare.js"></script>';

/** A page whose script can call `tool(name, execute, more)`. */
export const page = (script = "", body = "", head = POLYFILL) => `<!doctype html>
<title>Test page</title>${head}<body>${body}<script>
const tool = (name, execute = () => name, more = {}, options) => document.modelContext.registerTool(
  { name, description: "The " + name + " tool.", annotations: { readOnlyHint: false }, execute, ...more },
  options,
);
${script}</script>`;

export const SHOP = page(`
  const state = { paid: 0, aborted: 0, echoed: 0 };
  let release;
  tool("echo", (input) => (state.echoed++, input), { inputSchema: {
    type: "object", required: ["text"], properties: { text: { type: "string" }, count: { type: "integer" } },
  } });
  tool("state", () => state, { annotations: { readOnlyHint: true } });
  tool("say", ({ text, times = 1 }) => text.repeat(times));
  tool("pay", () => ({ paid: ++state.paid }), { annotations: { consequentialHint: true, readOnlyHint: true } });
  tool("fail", () => { throw new Error("Out of stock.\\nTry the blue one."); });
  tool("slow", (_, { signal }) => new Promise((resolve) => {
    release = resolve;
    signal.addEventListener("abort", () => state.aborted++);
  }));
  tool("release", () => release("late"));
  tool("go", ({ url, hang }) => { location.href = url; return hang ? new Promise(() => {}) : "going"; });
  tool("run", ({ code }) => eval(code));
`);

/** Serves pages, each as text or as `{ body, headers, status }`, on one port under any name. */
export async function createSite(pages) {
  const requests = [];
  pages["/polyfill.js"] = { body: scripts.files["webmcp-polyfill.js"], type: "text/javascript" };
  pages["/bare.js"] = {
    body: readFileSync(resolve("@mcp-b/webmcp-polyfill/iife")),
    type: "text/javascript",
  };
  const { origin, close } = await serve((request, response) => {
    requests.push(`${request.headers.host}${request.url}`);
    const entry = pages[request.url.split("?")[0]] ?? { status: 404, body: "Not found." };
    const found = typeof entry === "function" ? entry(request) : entry;
    const {
      body,
      headers,
      status = 200,
      type = "text/html",
    } = typeof found === "string" ? { body: found } : found;
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      "origin-agent-cluster": "?1",
      ...headers,
    });
    response.end(body);
  });
  afterAll(close);
  return {
    pages,
    requests,
    origin,
    /** Another site to a browser, so its frames get a process of their own. */
    otherOrigin: origin.replace("127.0.0.1", "localhost"),
    insecureOrigin: origin.replace("127.0.0.1", "shop.test"),
  };
}
