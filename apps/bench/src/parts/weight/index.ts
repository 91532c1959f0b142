import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { launchChromium } from "../../harness/browser.ts";
import { PEERS_FOLDER } from "../../harness/peers.ts";
import { format, peer, type Result } from "../../harness/result.ts";
import type { Instruction } from "../../shop/model.ts";
import { signedInPage } from "../../shop/signed-in-page.ts";
import { startShop } from "../../shop/start-shop.ts";

const gzipped = (files: Uint8Array[]) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);

/** A peer as a bundler would ship it: only this export, minified. */
async function weighPeer(name: string, member: string) {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${member} } from "${name}"`, resolveDir: PEERS_FOLDER },
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
    write: false,
    logLevel: "error",
  });
  return peer(name, gzipped(outputFiles.map((file) => file.contents)));
}

export async function run(): Promise<Result> {
  const shop = await startShop();
  const page = await signedInPage(await launchChromium("polyfill"), shop);
  const fetched: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") fetched.push(response.body());
  });
  const weighFetched = async () => gzipped(await Promise.all(fetched.splice(0)));

  async function ask(instruction: Instruction, answer: string) {
    const message = page.getByRole("textbox", { name: "Message" });
    await message.fill(JSON.stringify(instruction));
    await message.press("Enter");
    await page.locator("[part~=assistant]", { hasText: answer }).waitFor();
  }

  await page.goto(shop.origin, { waitUntil: "networkidle" });
  const withPage = await weighFetched();

  // A whole turn, so that whatever loads only with the first message counts too.
  await page.getByRole("button", { name: "Open chat" }).click();
  await ask({ say: "Welcome" }, "Welcome");
  const withChat = await weighFetched();

  await ask({ call: "page_get_info", input: {} }, "Catalog");
  const withTool = await weighFetched();

  const [unit, limit] = ["bytes", { atMost: 0.5 }] as const;
  const stages = {
    "With the page: polyfill, server tools, the page tools' definitions, launcher": withPage,
    "When the chat opens": withChat,
    "When a page tool first runs": withTool,
  };
  return {
    targets: [
      {
        what: "Scripts loaded with the page, gzipped",
        unit,
        ours: withPage,
        against: await weighPeer("page-agent", "PageAgent"),
        limit,
      },
      {
        what: "Scripts loaded when the chat opens, gzipped",
        unit,
        ours: withChat,
        against: await weighPeer("deep-chat", "DeepChat"),
        limit,
      },
      {
        what: "The page's scripts, within their budget",
        unit,
        ours: withPage,
        limit: { atMost: 33_000 },
      },
      {
        what: "The chat's scripts, within their budget",
        unit,
        ours: withChat,
        limit: { atMost: 63_000 },
      },
    ],
    tables: [
      {
        title: "Scripts that the browser fetches",
        columns: ["", "Gzipped"],
        rows: Object.entries(stages).map(([name, bytes]) => [name, format(bytes, unit)]),
      },
    ],
  };
}
