import { fileURLToPath } from "node:url";
import { findChromium } from "@x/webmcp-cli";
import { build } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";
import { onCleanup } from "./cleanup.ts";

/** A saved page names hosts of its own, and none of them is to be reached. */
export const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
export const NATIVE_FLAG = "--enable-features=WebMCPTesting";

export function chromiumPath(): string {
  const path = findChromium();
  if (!path) throw new Error("Chromium was not found. Install it, or set CHROMIUM_PATH.");
  return path;
}

export async function launchChromium(runtime: "native" | "polyfill"): Promise<Browser> {
  const args = runtime === "native" ? [...OFFLINE_FLAGS, NATIVE_FLAG] : OFFLINE_FLAGS;
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  onCleanup(() => browser.close());
  return browser;
}

type Functions = Record<string, (...args: never[]) => unknown>;

/** Bundles a module for the browser. `call` runs one of its exports in a page, loading it first. */
export async function inPage<Module extends Functions>(file: URL) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(file)],
    bundle: true,
    write: false,
    globalName: "bench",
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "error",
  });
  const script = `${outputFiles[0]?.text}; globalThis.bench = bench; undefined`;

  return async function call<Name extends keyof Module & string>(
    page: Page,
    name: Name,
    ...args: Parameters<Module[Name]>
  ): Promise<Awaited<ReturnType<Module[Name]>>> {
    if (!(await page.evaluate("'bench' in globalThis"))) await page.evaluate(script);
    return await page.evaluate<Awaited<ReturnType<Module[Name]>>>(
      `bench.${name}(...${JSON.stringify(args)})`,
    );
  };
}
