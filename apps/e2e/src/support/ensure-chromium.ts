import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "@x/webmcp-cli";
import { chromium } from "playwright-core";

/** Sets `CHROMIUM_PATH` for every test, after installing Playwright's build if there is no other. */
export function setup() {
  const path = findChromium() ?? chromium.executablePath();
  if (!existsSync(path) && !process.env.CHROMIUM_PATH) {
    execFileSync("playwright-core", ["install", "--no-shell", "chromium"], {
      stdio: "inherit",
      shell: process.platform === "win32",
    });
  }
  process.env.CHROMIUM_PATH = path;
}
