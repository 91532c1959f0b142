import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { toWireTool } from "@x/webmcp-core";
import { format, type Result } from "../../harness/result.ts";
import { repeat } from "../../harness/rounds.ts";
import { temporaryFolder } from "../../harness/temporary-folder.ts";
import { socketLine } from "../../shop/chat-lines.ts";
import { createThread, OWN_CLIENT } from "../../shop/chat-thread.ts";
import { type Shop, startShop } from "../../shop/start-shop.ts";
import { pageTools } from "../../shop/tools.ts";

const SOCKETS = 5_000;
const TURNS_AT_ONCE = 200;

const tools = pageTools(21).map(toWireTool);

/** Opens a socket for each of `count` users, takes a turn on each, and closes them all. */
async function crowd(shop: Shop, count: number) {
  const lines: Awaited<ReturnType<typeof socketLine>>[] = [];
  await repeat({ count, concurrency: 50 }, async (n) => {
    lines.push(await socketLine(shop, await shop.signIn(`user-${count}-${n}`)));
  });
  const open = await shop.memory();

  let errors = 0;
  await repeat({ count, concurrency: TURNS_AT_ONCE }, async (n) => {
    const thread = createThread(lines[n] ?? assert.fail(), { tools, own: OWN_CLIENT });
    await thread.callPageTool("lookup_0", `Order ${n} has shipped.`).catch(() => errors++);
  });
  const used = await shop.memory();

  const alive = lines.map(({ socket }) => socket).filter((s) => s.readyState === s.OPEN);
  errors += count - alive.length;
  for (const socket of alive) socket.close();
  await Promise.all(alive.map((socket) => once(socket, "close")));
  // The server's end of a socket closes a moment after ours.
  await setTimeout(1_000);
  return { open, used, closed: await shop.memory(), errors };
}

export async function run(): Promise<Result> {
  // Threads go to disk, so that what stays on the heap is the server's own.
  const shop = await startShop({ sqlitePath: join(temporaryFolder(), "chat.db") });
  // Compiled code counts as heap, so the start is taken after a rehearsal.
  const { closed: start } = await crowd(shop, 2 * TURNS_AT_ONCE);
  const { open, used, closed, errors } = await crowd(shop, SOCKETS);

  const held = (memory: NodeJS.MemoryUsage) => memory.heapUsed + memory.external;
  const stages = {
    "At the start": start,
    "With 5,000 idle sockets": open,
    "Idle again, each holding its page's 21 tools": used,
    "All closed": closed,
  };
  return {
    targets: [
      {
        what: "5,000 sockets, 200 turns at once: errors",
        unit: "count",
        ours: errors,
        limit: { atMost: 0 },
      },
      {
        what: "Resident memory of an idle socket that holds 21 tools",
        unit: "bytes",
        ours: (used.rss - start.rss) / SOCKETS,
        limit: { atMost: 30_000 },
      },
      {
        what: "Heap after they have closed",
        unit: "bytes",
        ours: closed.heapUsed,
        against: { name: "the start", value: start.heapUsed },
        limit: { atMost: 1.1 },
      },
    ],
    tables: [
      {
        title: "The server's memory, after garbage collection",
        columns: ["", "Heap and buffers", "Resident"],
        rows: Object.entries(stages).map(([name, memory]) => [
          name,
          format(held(memory), "bytes"),
          format(memory.rss, "bytes"),
        ]),
      },
    ],
  };
}
