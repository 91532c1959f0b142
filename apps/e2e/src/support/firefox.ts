import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch } from "puppeteer-core";

const candidates = [
  ...(process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "firefox"), join(folder, "firefox-esr")]),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];
const executablePath = process.env.FIREFOX_PATH ?? candidates.find((path) => existsSync(path));

/** For `describe.skipIf`. Never true in CI, where a missing Firefox is a failure. */
export const skipFirefox = !executablePath && !process.env.CI;
if (skipFirefox) console.warn("Skipping the Firefox tests: install Firefox or set FIREFOX_PATH.");

/** Stock Firefox, driven over WebDriver BiDi. Its pages need `Origin-Agent-Cluster: ?1`. */
export function launchFirefox() {
  if (!executablePath) throw new Error("Firefox was not found. Install it or set FIREFOX_PATH.");
  return launch({ browser: "firefox", executablePath, timeout: 60_000 });
}
