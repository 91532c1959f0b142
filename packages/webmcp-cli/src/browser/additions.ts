import { Script } from "node:vm";
import { errorMessage } from "@x/webmcp-core";
import type { Additions } from "../protocol/request.ts";
import { CommandError } from "../protocol/response.ts";
import type { Target } from "./connection.ts";

/** The name under which `--script` appears in stack traces. */
export const SCRIPT_URL = "webmcp-script.js";

/** Refuses a script that a browser would drop without a word. */
export function checkScript(script: string): void {
  try {
    new Script(`(async () => {${script}\n})`, { filename: "line" });
  } catch (error) {
    const [place] = error instanceof Error ? (error.stack?.split("\n") ?? []) : [];
    throw new CommandError(
      "webmcp_usage",
      `--script is not a plain script: ${errorMessage(error)} (${place}).`,
    );
  }
}

/**
 * Runs the additions in every page that the tab opens, and with `runImmediately` in the one that
 * it has. Returns the function that ends that.
 */
export async function addToPages(
  page: Target,
  { pageTools, script }: Additions,
  runImmediately = false,
) {
  const sources: string[] = [];
  if (pageTools || script !== undefined) {
    const { files } = (await import("@x/webmcp-scripts")).scripts;
    // Each comes after the site's own scripts, so that a site's polyfill and page tools win.
    sources.push(onceParsed(files["webmcp-polyfill.js"]));
    if (pageTools) sources.push(onceParsed(files["webmcp-page-tools.js"]));
  }
  if (script !== undefined) sources.push(`${onceParsed(script)}\n//# sourceURL=${SCRIPT_URL}`);

  const added = await Promise.all(
    sources.map((source) =>
      page.send("Page.addScriptToEvaluateOnNewDocument", { source, runImmediately }),
    ),
  );
  return () =>
    Promise.all(added.map((each) => page.send("Page.removeScriptToEvaluateOnNewDocument", each)));
}

// On one line up to the source, so that line numbers in errors are the file's own.
function onceParsed(source = "") {
  const isPage = "self === top && /^https?:/.test(location.protocol)";
  const whenParsed =
    '(run) => document.readyState === "loading" ? addEventListener("DOMContentLoaded", run, { once: true }) : run()';
  return `if (${isPage}) (${whenParsed})(async () => {${source}\n});`;
}
