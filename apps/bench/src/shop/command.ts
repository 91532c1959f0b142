import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromiumPath } from "../harness/browser.ts";
import { onCleanup } from "../harness/cleanup.ts";
import { temporaryFolder } from "../harness/temporary-folder.ts";
import { pageTools } from "./tools.ts";

export const WEBMCP_BIN = fileURLToPath(new URL("bin.js", import.meta.resolve("@x/webmcp-cli")));

/** The `webmcp` command, in a session apart from the user's own. */
export function createCommand() {
  const env = { ...process.env, WEBMCP_HOME: temporaryFolder(), CHROMIUM_PATH: chromiumPath() };
  async function node(...args: string[]): Promise<string> {
    const options = { env, timeout: 60_000, maxBuffer: 2 ** 26 };
    return (await promisify(execFile)(process.execPath, args, options)).stdout;
  }
  const webmcp = async (...args: string[]) => JSON.parse(await node(WEBMCP_BIN, ...args, "--json"));
  onCleanup(() => webmcp("close"));
  return { env, node, webmcp };
}

/** A page that registers `lookup_0` and on, through the standard API alone. */
export function toolsPage(count: number, polyfill = ""): string {
  return `<!doctype html><title>Orders</title><script>${polyfill}</script><script>
    for (const tool of ${JSON.stringify(pageTools(count))}) {
      document.modelContext.registerTool({ ...tool, execute: ({ id }) => id + " has shipped" });
    }
  </script>`;
}
