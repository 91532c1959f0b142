import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { cleanUp } from "./harness/cleanup.ts";
import { installPeers, QUIET_PEERS } from "./harness/peers.ts";
import type { Result } from "./harness/result.ts";
import { settings } from "./harness/settings.ts";
import { renderTable, renderTargets } from "./report/markdown.ts";
import { writeDocs } from "./report/write-docs.ts";

const PARTS: Record<string, () => Promise<{ run(): Promise<Result> }>> = {
  "tool-call": () => import("./parts/tool-call/index.ts"),
  turn: () => import("./parts/chat/turn.ts"),
  streaming: () => import("./parts/chat/streaming.ts"),
  "long-thread": () => import("./parts/chat/long-thread.ts"),
  sockets: () => import("./parts/sockets/index.ts"),
  pages: () => import("./parts/pages/index.ts"),
  polyfill: () => import("./parts/polyfill/index.ts"),
  weight: () => import("./parts/weight/index.ts"),
  widget: () => import("./parts/widget/index.ts"),
  cli: () => import("./parts/cli/index.ts"),
  search: () => import("./parts/search/index.ts"),
  sweep: () => import("./parts/sweep/index.ts"),
};
const PART_TIMEOUT_MS = 900_000;
const SAVED = new URL("../.data/", import.meta.url);

function refuse(problem: string): never {
  console.error(`${problem}
Usage: npm run bench -- [part...] [--pages <folder>] [--quick] [--write]
Parts: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

async function timeOut(): Promise<never> {
  await setTimeout(PART_TIMEOUT_MS, undefined, { ref: false });
  throw new Error("This part took too long, and was stopped.");
}

const names = settings.parts.length > 0 ? settings.parts : Object.keys(PARTS);
const chosen = names.map((name) => ({
  name,
  load: PARTS[name] ?? refuse(`There is no part "${name}".`),
}));
if (settings.write && (settings.quick || settings.parts.length > 0)) {
  refuse("--write needs a full run, of every part and without --quick.");
}

Object.assign(process.env, QUIET_PEERS, { NODE_ENV: "production" });
process.once("SIGINT", () => cleanUp().then(() => process.exit(130)));
installPeers();
mkdirSync(SAVED, { recursive: true });

const results: Result[] = [];
for (const { name, load } of chosen) {
  console.log(`## ${name}\n`);
  try {
    const result = await Promise.race([load().then((part) => part.run()), timeOut()]);
    for (const table of result.tables) console.log(renderTable(table));
    writeFileSync(new URL(`${name}.json`, SAVED), JSON.stringify(result));
    results.push(result);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  await cleanUp();
}

console.log(renderTargets(results.flatMap((result) => result.targets)));
if (settings.write && !process.exitCode) writeDocs(results);
process.exit();
