import assert from "node:assert/strict";
import { scripts } from "@x/webmcp-scripts";
import { elapsed } from "../../harness/rounds.ts";
import { servePages } from "../../harness/serve-pages.ts";
import { createCommand, toolsPage } from "../../shop/command.ts";
import type { Feature } from "./feature.ts";

export async function commandFeatures(): Promise<Feature[]> {
  const publish = await servePages();
  const sessions = { 20: createCommand(), 200: createCommand() };

  const feature = (
    name: string,
    use: (webmcp: (typeof sessions)[20]["webmcp"], url: string, tools: number) => Promise<void>,
  ): Feature => ({
    name: `\`webmcp ${name}\``,
    usual: 20,
    of: "tools",
    at(tools) {
      const url = publish(toolsPage(tools, scripts.files["webmcp-polyfill.js"]));
      return elapsed(() => use(sessions[tools === 20 ? 20 : 200].webmcp, url, tools));
    },
  });

  return [
    feature("open", async (webmcp, url) => {
      assert.equal((await webmcp("open", url)).data.url, url);
    }),
    feature("list", async (webmcp, _, tools) => {
      assert.equal((await webmcp("list")).data.tools.length, tools);
    }),
    feature("doctor", async (webmcp, url) => {
      assert.ok(Array.isArray((await webmcp("doctor", url)).data.findings));
    }),
  ];
}
