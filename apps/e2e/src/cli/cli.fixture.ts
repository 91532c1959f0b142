import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const manifest = createRequire(import.meta.url).resolve("@x/webmcp-cli/package.json");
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
