import { cleanUp } from "../../harness/cleanup.ts";
import { format, type Result, round, type Table } from "../../harness/result.ts";
import { interleave } from "../../harness/rounds.ts";
import { browserFeatures } from "./browser-features.ts";
import { chatFeatures } from "./chat-features.ts";
import { commandFeatures } from "./command-features.ts";
import type { Feature } from "./feature.ts";
import { httpFeatures } from "./http-features.ts";

async function sweep(title: string, features: Feature[]): Promise<Table> {
  const rows: string[][] = [];
  for (const { name, usual, of, at } of features) {
    const contenders = { small: await at(usual), large: await at(usual * 10) };
    const { small, large } = await interleave(contenders, { rounds: 3, warmUps: 1 });
    rows.push([
      name,
      `${round(usual)} ${of}`,
      format(small),
      format(large),
      `${round(large / small, 2)}×`,
    ]);
  }
  await cleanUp();
  return { title, columns: ["", "Usual size", "At that size", "At ten times", "Growth"], rows };
}

export async function run(): Promise<Result> {
  return {
    targets: [],
    tables: [
      await sweep("Other routes: server CPU", await httpFeatures()),
      await sweep("Other chat work: server CPU", await chatFeatures()),
      await sweep("In the page, under the polyfill: time", await browserFeatures()),
      await sweep("The command, as a whole process: time", await commandFeatures()),
    ],
  };
}
