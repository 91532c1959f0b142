import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { readMessages } from "../protocol/read-messages.ts";
import { CommandError } from "../protocol/response.ts";
import { createConnection, type Target } from "./connection.ts";
import { findChromium } from "./find-chromium.ts";
import { within } from "./waiting.ts";

export interface Browser {
  target: Target;
  /** We started it. Otherwise it is someone's own browser, which we only visit. */
  launched: boolean;
  /** Nobody can see it, or answer its dialogs. */
  unattended: boolean;
  /** Ends a browser that we launched, and detaches from any other. */
  close(): Promise<void>;
}

export interface LaunchOptions {
  env: NodeJS.ProcessEnv;
  /** `false` leaves the browser as an ordinary visitor has it. */
  webMcp: boolean;
  headed?: boolean;
  profile?: string;
}

const START_MS = 60_000;
const EXIT_MS = 10_000;

export function launchArguments(options: LaunchOptions, folder: string, isRoot: boolean) {
  return [
    // Unlike a port, a pipe is closed to other users, and the browser exits when we do.
    "--remote-debugging-pipe",
    `--user-data-dir=${folder}`,
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-background-timer-throttling",
    "--disable-renderer-backgrounding",
    "--window-size=1280,900",
    // A keyring's prompt would hang a browser that nobody sees.
    "--password-store=basic",
    "--use-mock-keychain",
    options.webMcp && "--enable-features=WebMCPTesting,DevToolsWebMCPSupport",
    !options.headed && "--headless",
    // Keeps cookies that have no expiry date, which is how many sites sign a user in.
    options.profile && "--restore-last-session",
    // Chromium refuses to start its sandbox as root.
    isRoot && "--no-sandbox",
  ].filter((argument): argument is string => Boolean(argument));
}

export async function launchBrowser(options: LaunchOptions): Promise<Browser> {
  const { env, profile, headed } = options;
  const executable = findChromium(env);
  if (!executable) {
    throw new CommandError(
      "webmcp_browser_error",
      "No Chromium or Chrome was found. Install one, set CHROMIUM_PATH, or attach with --cdp.",
    );
  }
  const folder = profile || (await mkdtemp(join(tmpdir(), "webmcp-profile-")));
  const child = spawn(executable, launchArguments(options, folder, process.getuid?.() === 0), {
    env,
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
  });
  const [, , log, commands, answers] = child.stdio as [null, null, Readable, Writable, Readable];

  let lastWords = "";
  log.on("data", (chunk) => {
    lastWords = (lastWords + chunk).slice(-1_000);
  });
  const connection = createConnection((text) => commands.write(`${text}\0`));
  readMessages(answers, "\0", connection.receive);
  commands.on("error", connection.end);
  answers.on("error", connection.end).on("close", connection.end);

  const exited = new Promise<void>((resolve) => {
    child.once("exit", () => resolve());
    child.once("error", (error) => {
      lastWords = error.message;
      resolve();
    });
  }).then(async () => {
    connection.end();
    for (const stream of [log, commands, answers]) stream.destroy();
    if (!profile) await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
    return true;
  });

  const target = connection.browser;
  async function close() {
    // Only an orderly exit writes the profile's cookies to disk.
    target.send("Browser.close").catch(() => {});
    if (!(await within(EXIT_MS, exited))) child.kill("SIGKILL");
    await exited;
  }

  // A page must not be able to fill the disk of a user who sees nothing of it.
  const behavior = headed ? "default" : "deny";
  const started = target.send("Browser.setDownloadBehavior", { behavior });
  if (!(await within(START_MS, started).catch(() => undefined))) {
    await close();
    const hint = profile ? " Is another browser or session using this profile?" : "";
    throw new CommandError(
      "webmcp_browser_error",
      `${executable} did not start.${hint}\n${lastWords}`.trim(),
    );
  }
  return { target, launched: true, unattended: !headed, close };
}
