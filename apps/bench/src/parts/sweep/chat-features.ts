import assert from "node:assert/strict";
import { toWireTool } from "@x/webmcp-core";
import { repeat } from "../../harness/rounds.ts";
import { type Line, socketLine, sseLine } from "../../shop/chat-lines.ts";
import { createThread, OWN_CLIENT } from "../../shop/chat-thread.ts";
import { words } from "../../shop/prose.ts";
import { PREFIX, startShop } from "../../shop/start-shop.ts";
import { countItems, order, pageTools } from "../../shop/tools.ts";
import type { Feature } from "./feature.ts";

const TURNS = { count: 200, concurrency: 8 };

export async function chatFeatures(): Promise<Feature[]> {
  const shop = await startShop();
  const own = OWN_CLIENT;

  function over(transport: string, line: Line): Feature[] {
    const pageCall = (name: string, consequentialHint: boolean): Feature => ({
      name: `${name}, ${transport}`,
      usual: 20,
      of: "page tools",
      at(count) {
        const annotations = { readOnlyHint: !consequentialHint, consequentialHint };
        const tools = pageTools(count).map((tool) => toWireTool({ ...tool, annotations }));
        return shop.cpuPer(TURNS, () =>
          createThread(line, { tools, own }).callPageTool("lookup_3", "Done."),
        );
      },
    });
    return [
      pageCall("Page-tool turn", false),
      pageCall("Turn with an approval", true),
      {
        name: `Long result, ${transport}`,
        usual: 800,
        of: "words",
        at(count) {
          const [tools, result] = [pageTools(1).map(toWireTool), words(count)];
          return shop.cpuPer(TURNS, () =>
            createThread(line, { tools, own }).callPageTool("lookup_0", result),
          );
        },
      },
      {
        name: `Reopening a thread, ${transport}`,
        usual: 50,
        of: "messages",
        async at(count) {
          const thread = createThread(line, { own });
          await repeat({ count: count / 2, concurrency: 1 }, () => thread.ask({ tokens: 80 }));
          const load = { ...TURNS, concurrency: 1 };
          return shop.cpuPer(load, async () => assert.equal(await thread.reopen(), count));
        },
      },
    ];
  }

  return [
    ...over("SSE", sseLine(shop)),
    ...over("WebSocket", await socketLine(shop)),
    {
      name: "Searching page tools, SSE",
      usual: 100,
      of: "page tools",
      at(count) {
        const tools = pageTools(count).map(toWireTool);
        return shop.cpuPer({ ...TURNS, count: 24 }, async () => {
          const search = { call: "search_tools", input: { query: "brass lamp" } };
          assert.match(await createThread(sseLine(shop), { tools, own }).ask(search), /lookup_/);
        });
      },
    },
    {
      name: "Server-tool turn, SSE",
      usual: 12,
      of: "server tools",
      async at(tools) {
        const shop = await startShop({ tools });
        const options = { own: { ...own, profile: "server-tools" } };
        return shop.cpuPer(TURNS, async () => {
          const call = { call: "count_3", input: order(2) };
          const answer = await createThread(sseLine(shop), options).ask(call);
          assert.ok(answer.includes(countItems(call.input)), answer);
        });
      },
    },
    {
      name: "Listing threads",
      usual: 10,
      of: "threads",
      async at(count) {
        const session = await shop.signIn(`owner-of-${count}`);
        const line = await socketLine(shop, session);
        await repeat({ count, concurrency: 1 }, () => createThread(line).ask({ say: "Hello." }));
        return shop.cpuPer({ ...TURNS, count: 1_000 }, async () => {
          const { threads } = JSON.parse(
            await shop.request(`${PREFIX}/chat/threads`, session.headers),
          );
          assert.equal(threads.length, count);
        });
      },
    },
  ];
}
