import { toWireTool } from "@x/webmcp-core";
import type { Result, Target } from "../../harness/result.ts";
import { interleave, repeat } from "../../harness/rounds.ts";
import { socketLine } from "../../shop/chat-lines.ts";
import { createThread, OWN_CLIENT } from "../../shop/chat-thread.ts";
import { times, words } from "../../shop/prose.ts";
import type { Shop } from "../../shop/start-shop.ts";
import { pageTools } from "../../shop/tools.ts";
import { startStores } from "./chat-servers.ts";

// A turn is four messages: the question, the call, its result, and an answer that repeats it.
const LONG_TURNS = 500;
const RESULT = words(400).slice(0, 1_400);
// At about 3,000 characters a turn, these fill the default budget of 240,000.
const FILLING_TURNS = 80;
// The context drops a fifth of itself at a time. These turns span one such cycle.
const MEASURED_TURNS = 16;
const THREADS = 4;

const tools = pageTools(21).map(toWireTool);

async function compare(shop: Shop) {
  const line = await socketLine(shop);
  const newThreads = () => times(THREADS, () => createThread(line, { tools, own: OWN_CLIENT }));
  const talk = (threads: ReturnType<typeof newThreads>) => () =>
    Promise.all(threads.map((thread) => thread.callPageTool("lookup_0", RESULT)));

  async function grow(turns: number) {
    const threads = newThreads();
    await repeat({ count: turns, concurrency: 1 }, talk(threads));
    const cpu = shop.cpuPer({ count: MEASURED_TURNS, concurrency: 1 }, talk(threads));
    return async () => (await cpu()) / THREADS;
  }

  // A thread that has been measured is past the budget, so the short ones are new in each round.
  const filling = async () => (await grow(FILLING_TURNS))();
  return interleave({ long: await grow(LONG_TURNS), filling }, { rounds: 7, warmUps: 1 });
}

export async function run(): Promise<Result> {
  const targets: Target[] = [];
  for (const [store, shop] of await startStores()) {
    const { long, filling } = await compare(shop);
    targets.push({
      what: `Turn in a 2,000-message thread, ${store}: server CPU`,
      unit: "ms",
      ours: long,
      against: { name: "a thread that just fills the budget", value: filling },
      limit: { atMost: 1.5 },
    });
  }
  return { targets, tables: [] };
}
