import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { launchChromium } from "../../harness/browser.ts";
import { PEERS_FOLDER } from "../../harness/peers.ts";
import { peer, type Result } from "../../harness/result.ts";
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

  await page.goto(shop.origin, { waitUntil: "networkidle" });
  const withPage = await weighFetched();

  // A whole turn, so that whatever loads only for a tool call counts too.
  await page.getByRole("button", { name: "Open chat" }).click();
  const message = page.getByRole("textbox", { name: "Message" });
  await message.fill(JSON.stringify({ call: "page_get_info", input: {} }));
  await message.press("Enter");
  await page.locator("[part~=assistant]", { hasText: "Catalog" }).waitFor();
  const withChat = await weighFetched();

  const target = async (
    what: string,
    ours: number,
    limit: number,
    name: string,
    member: string,
  ) => [
    { what, unit: "bytes", ours, limit: { atMost: limit } } as const,
    {
      what,
      unit: "bytes",
      ours,
      against: await weighPeer(name, member),
      limit: { atMost: 0.5 },
    } as const,
  ];
  return {
    targets: [
      ...(await target(
        "Scripts loaded with the page, gzipped",
        withPage,
        33_000,
        "page-agent",
        "PageAgent",
      )),
      ...(await target(
        "Scripts loaded when the chat opens, gzipped",
        withChat,
        63_000,
        "deep-chat",
        "DeepChat",
      )),
    ],
    tables: [],
  };
}
