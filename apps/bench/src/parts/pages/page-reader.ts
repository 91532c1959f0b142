import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inPage, launchChromium } from "../../harness/browser.ts";
import { peerPath } from "../../harness/peers.ts";
import { elapsed, interleave, type Sample } from "../../harness/rounds.ts";
import { servePages } from "../../harness/serve-pages.ts";
import type * as InPage from "./in-page.ts";

// A saved page runs no script of its own, loads nothing and goes nowhere.
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-scripts allow-same-origin";

export const READERS = ["Ours", "Readability", "ariaSnapshot", "innerText"] as const;
export type ReaderName = (typeof READERS)[number];

/** Gives the function that has every reader read one page. */
export async function createPageReader() {
  const publish = await servePages({ "content-security-policy": POLICY });
  const page = await (await launchChromium("native")).newPage();
  const call = await inPage<typeof InPage>(new URL("in-page.ts", import.meta.url));
  const readability = readFileSync(peerPath("@mozilla/readability/Readability.js"), "utf8");

  return async (html: string, ourReader: InPage.Reader = "content", rounds = 5) => {
    await page.goto(publish(html.replace(/http-equiv(?==["']?refresh)/gi, "data-was")));
    await page.evaluate(`${readability}; undefined`);

    const outputs = {} as Record<ReaderName, string>;
    const first = {} as Record<ReaderName, number>;
    function keep(name: ReaderName, { ms, output }: { ms: number; output: string }) {
      first[name] ??= ms;
      outputs[name] ??= output;
      assert.equal(output.length, outputs[name].length, `${name} read the page differently.`);
      return ms;
    }
    const inside =
      (name: ReaderName, reader: InPage.Reader): Sample =>
      async () =>
        keep(name, await call(page, "read", reader));

    const ms = await interleave<ReaderName>(
      {
        innerText: inside("innerText", "innerText"),
        Readability: inside("Readability", "readability"),
        Ours: inside("Ours", ourReader),
        async ariaSnapshot() {
          let output = "";
          const ms = await elapsed(async () => {
            output = await page.locator("body").ariaSnapshot({ timeout: 120_000 });
          })();
          return keep("ariaSnapshot", { ms, output });
        },
      },
      { rounds },
    );
    return { ms, first, outputs, expected: await call(page, "expectedText") };
  };
}
