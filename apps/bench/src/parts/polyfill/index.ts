import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scripts } from "@x/webmcp-scripts";
import { inPage, launchChromium } from "../../harness/browser.ts";
import { peerPath } from "../../harness/peers.ts";
import { peer, type Result, tableOf } from "../../harness/result.ts";
import { interleave, type Sample } from "../../harness/rounds.ts";
import { servePages } from "../../harness/serve-pages.ts";
import { catalogPage } from "../../shop/pages.ts";
import type * as InPage from "./in-page.ts";

export async function run(): Promise<Result> {
  const url = (await servePages())(catalogPage(20_000));
  const browser = await launchChromium("polyfill");
  const call = await inPage<typeof InPage>(new URL("in-page.ts", import.meta.url));

  async function mutations(polyfill?: string): Promise<Sample> {
    const page = await browser.newPage();
    await page.goto(url);
    // Laying the page out again would cost more than any polyfill, and the same for all.
    await page.addStyleTag({ content: "main { display: none }" });
    if (polyfill) await page.addScriptTag({ content: polyfill });
    return async () => {
      if (polyfill) assert.ok(await call(page, "seesNewForm"));
      return call(page, "mutate", 100);
    };
  }

  const bare = readFileSync(peerPath("@mcp-b/webmcp-polyfill/dist/index.iife.js"), "utf8");
  const ms = await interleave({
    "No polyfill": await mutations(),
    Ours: await mutations(scripts.files["webmcp-polyfill.js"] ?? assert.fail()),
    "The bare polyfill": await mutations(bare),
  });
  return {
    targets: [
      {
        what: "Polyfill: a DOM mutation among 20,000 elements",
        unit: "ms",
        ours: ms.Ours,
        against: peer("bare polyfill", ms["The bare polyfill"]),
        limit: { atMost: 0.05 },
      },
    ],
    tables: [tableOf("A DOM mutation among 20,000 elements", "Time, with the mutation itself", ms)],
  };
}
