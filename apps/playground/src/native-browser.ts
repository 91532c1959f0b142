import { spawn } from "node:child_process";
import { findChromium } from "@x/webmcp-cli";

/** Opens the address in Chromium with its own WebMCP on, or says how to do so by hand. */
export function openNativeBrowser(url: string, profileDir: string): void {
  const explain = (problem: string) =>
    console.error(
      `${problem} Set CHROMIUM_PATH, or start Chrome yourself with --enable-features=WebMCPTesting. ` +
        "Any other browser works too, with the polyfill.",
    );
  const chromium = findChromium();
  if (!chromium) {
    explain("No Chromium was found.");
    return;
  }
  const flags = [
    "--enable-features=WebMCPTesting",
    // A Chromium that is already running would take the address and ignore the feature.
    `--user-data-dir=${profileDir}`,
    "--no-first-run",
    "--no-default-browser-check",
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  spawn(chromium, [...flags, url], { stdio: "ignore" })
    .on("error", (error) => explain(`Chromium did not start: ${error.message}.`))
    .on("exit", (code) => code && explain(`Chromium ended with code ${code}; it needs a display.`));
}
