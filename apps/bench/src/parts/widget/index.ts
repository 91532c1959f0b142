import assert from "node:assert/strict";
import { inPage, launchChromium } from "../../harness/browser.ts";
import { format, type Result } from "../../harness/result.ts";
import { repeat } from "../../harness/rounds.ts";
import { settings } from "../../harness/settings.ts";
import { sseLine } from "../../shop/chat-lines.ts";
import { createThread, OWN_CLIENT } from "../../shop/chat-thread.ts";
import { markdownTokens } from "../../shop/prose.ts";
import { signedInPage } from "../../shop/signed-in-page.ts";
import { startShop } from "../../shop/start-shop.ts";
import type * as InPage from "./in-page.ts";

const MESSAGES = 500;
const TOKENS = 10_000;
const ROUNDS = settings.quick ? 1 : 3;

export async function run(): Promise<Result> {
  const shop = await startShop();
  const browser = await launchChromium("polyfill");
  const call = await inPage<typeof InPage>(new URL("in-page.ts", import.meta.url));
  const headings = markdownTokens(TOKENS).join("").split("## ").length - 1;
  const [opening, paced, instant]: [number[], number[], number[]] = [[], [], []];

  for (let round = 0; round < ROUNDS; round++) {
    const title = `Round ${round}`;
    const thread = createThread(sseLine(shop), { own: OWN_CLIENT });
    await thread.ask({ say: title });
    await repeat({ count: MESSAGES / 2 - 1, concurrency: 1 }, (n) =>
      thread.ask({ tokens: 20 + ((n * 37) % 200) }),
    );

    const page = await signedInPage(browser, shop);
    await page.goto(`${shop.origin}/?elements=20000`, { waitUntil: "networkidle" });
    assert.ok((await call(page, "block", 60)).length > 0, "Long tasks go unreported.");
    const ask = (pauseMs: number) =>
      call(page, "ask", JSON.stringify({ tokens: TOKENS, pauseMs }), headings);
    opening.push(...(await call(page, "openThread", title, MESSAGES)));
    paced.push(...(await ask(1)));
    instant.push(...(await ask(0)));
    await page.close();
  }

  const stages = {
    "Opening the chat, and a 500-message thread in it": opening,
    "A 10,000-token answer in that thread, a token each millisecond": paced,
    "The same answer, all at once": instant,
  };
  return {
    targets: [
      {
        what: "500 messages and 10,000 tokens in the chat: tasks over 50 ms",
        unit: "count",
        ours: Object.values(stages).flat().length,
        limit: { atMost: 0 },
      },
    ],
    tables: [
      {
        title: "The chat on a page of 20,000 elements, under the polyfill",
        columns: ["", `Tasks over 50 ms, in all ${ROUNDS} rounds`],
        rows: Object.entries(stages).map(([name, tasks]) => [
          name,
          tasks.length > 0 ? `${tasks.length}, the longest ${format(Math.max(...tasks))}` : "none",
        ]),
      },
    ],
  };
}
