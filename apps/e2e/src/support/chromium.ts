import { chromium } from "playwright-core";

export const RUNTIMES = ["native", "polyfill"] as const;

/** Real Chromium, with its own WebMCP (`native`) or as an ordinary visitor has it (`polyfill`). */
export function launchChromium(runtime: (typeof RUNTIMES)[number], options = {}) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      ...(runtime === "native" ? ["--enable-features=WebMCPTesting"] : []),
    ],
    ...options,
  });
}
