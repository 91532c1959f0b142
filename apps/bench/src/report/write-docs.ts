import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import { chromiumPath } from "../harness/browser.ts";
import { PEER_VERSIONS } from "../harness/peers.ts";
import type { Result } from "../harness/result.ts";
import { renderChart } from "./chart.ts";
import { renderTable, renderTargets } from "./markdown.ts";

const DOCS = new URL("../../../../docs/", import.meta.url);
const FROM_WORKSPACE = ["@modelcontextprotocol/server", "playwright-core", "hono"];

function describeSetting(): string {
  const versionOf = (name: string) => {
    const manifest = new URL(`../../node_modules/${name}/package.json`, import.meta.url);
    return [name, JSON.parse(readFileSync(manifest, "utf8")).version];
  };
  const versions = [...Object.entries(PEER_VERSIONS), ...FROM_WORKSPACE.map(versionOf)];
  const chromium = execFileSync(chromiumPath(), ["--version"], { encoding: "utf8", stdio: "pipe" });
  return [
    `- Measured on ${new Date().toISOString().slice(0, 10)}.`,
    `- ${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}.`,
    `- Node ${process.versions.node}, Chromium ${chromium.match(/[\d.]+/)?.[0]}.`,
    `- ${versions.map(([name, version]) => `\`${name}\` ${version}`).join(", ")}.\n`,
  ].join("\n");
}

/** Replaces the chart, and what stands between each pair of marks in the performance page. */
export function writeDocs(results: Result[]): void {
  const targets = results.flatMap((result) => result.targets);
  const sections = {
    targets: renderTargets(targets),
    tables: results.flatMap((result) => result.tables.map(renderTable)).join("\n"),
    setting: describeSetting(),
  };
  const page = new URL("performance.md", DOCS);
  let text = readFileSync(page, "utf8");
  for (const [name, section] of Object.entries(sections)) {
    const [start, end] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
    text = text.replace(
      new RegExp(`${start}.*${end}`, "s"),
      () => `${start}\n\n${section}\n${end}`,
    );
  }
  writeFileSync(page, text);
  writeFileSync(new URL("performance.svg", DOCS), renderChart(targets));
}
