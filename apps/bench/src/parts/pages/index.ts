import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importPeer } from "../../harness/peers.ts";
import { format, peer, type Result, round } from "../../harness/result.ts";
import { median } from "../../harness/rounds.ts";
import { settings } from "../../harness/settings.ts";
import { articlePage, formPage, tablePage } from "../../shop/pages.ts";
import { createPageReader, READERS, type ReaderName } from "./page-reader.ts";
import { recall, textIn } from "./recall.ts";

const HALF = { atMost: 0.5 };

function loadPages(folder: string | undefined): string[] {
  if (!folder) return [4, 8, 16, 32, 64].map(articlePage);
  const files = globSync("**/*.{html,htm}", { cwd: folder }).sort();
  assert.ok(files.length > 0, `There is no .html file in ${folder}.`);
  return files.map((file) => readFileSync(join(folder, file), "utf8"));
}

export async function run(): Promise<Result> {
  const { countTokens } = await importPeer<{ countTokens(text: string): number }>("gpt-tokenizer");
  const readPage = await createPageReader();

  const readings: Awaited<ReturnType<typeof readPage>>[] = [];
  for (const html of loadPages(settings.pages)) readings.push(await readPage(html));
  const table = await readPage(tablePage(5_000), "content", 3);
  const form = await readPage(formPage(2_000), "fields", 3);
  assert.equal(recall(table.expected, textIn(JSON.parse(table.outputs.Ours))), 1);
  assert.equal(new Set(form.outputs.Ours.match(/"label":"Detail \d+"/g)).size, 2_000);

  function summarize(name: ReaderName) {
    const textOf = (output: string) => (name === "Ours" ? textIn(JSON.parse(output)) : output);
    const recalls = readings.map(({ expected, outputs }) =>
      recall(expected, textOf(outputs[name])),
    );
    return {
      ms: median(readings.map(({ ms }) => ms[name])),
      first: median(readings.map(({ first }) => first[name])),
      tokens: median(readings.map(({ outputs }) => countTokens(outputs[name]))),
      recall: median(recalls),
      worstRecall: Math.min(...recalls),
    };
  }

  const ours = summarize("Ours");
  const kind = settings.pages ? "saved" : "generated";
  const what = `Reading a ${kind} page whole`;
  return {
    targets: [
      {
        what: `${what}: time`,
        unit: "ms",
        ours: ours.ms,
        against: peer("Readability", summarize("Readability").ms),
        limit: HALF,
      },
      {
        what: `${what}: tokens`,
        unit: "tokens",
        ours: ours.tokens,
        against: peer("`ariaSnapshot`", summarize("ariaSnapshot").tokens),
        limit: HALF,
      },
      {
        what: `${what}: the worst page's recall`,
        unit: "share",
        ours: ours.worstRecall,
        limit: { atLeast: 0.98 },
      },
      {
        what: "5,000 table rows, through every cursor",
        unit: "ms",
        ours: table.ms.Ours,
        against: peer("Readability", table.ms.Readability),
        limit: HALF,
      },
      {
        what: "2,000 form fields, through every cursor",
        unit: "ms",
        ours: form.ms.Ours,
        against: peer("`ariaSnapshot`", form.ms.ariaSnapshot),
        limit: HALF,
      },
    ],
    tables: [
      {
        title: `Reading pages: the median of ${readings.length} ${kind} ones, and two large ones`,
        columns: [
          "",
          "Time",
          "First reading",
          "Tokens",
          "Recall (worst)",
          "5,000 rows",
          "2,000 fields",
        ],
        rows: READERS.map((name) => {
          const { ms, first, tokens, recall, worstRecall } = summarize(name);
          const recalls = `${recall.toFixed(2)} (${worstRecall.toFixed(2)})`;
          return [
            name,
            format(ms),
            format(first),
            round(tokens),
            recalls,
            format(table.ms[name]),
            format(form.ms[name]),
          ];
        }),
      },
    ],
  };
}
