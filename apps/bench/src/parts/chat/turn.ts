import { toWireTool } from "@x/webmcp-core";
import { peer, type Result, tableOf } from "../../harness/result.ts";
import { interleave, type Sample } from "../../harness/rounds.ts";
import { socketLine, sseLine } from "../../shop/chat-lines.ts";
import { createThread, OWN_CLIENT } from "../../shop/chat-thread.ts";
import { startShop } from "../../shop/start-shop.ts";
import { pageTools } from "../../shop/tools.ts";
import { type ChatServer, startPeer, startStores } from "./chat-servers.ts";

const LOAD = { count: 400, concurrency: 8 };
const tools = pageTools(21).map(toWireTool);

function turns({ server, line }: ChatServer, own?: typeof OWN_CLIENT): Sample {
  return server.cpuPer(LOAD, (n) =>
    createThread(line, { tools, own }).callPageTool(`lookup_${n % 21}`, `Order ${n} has shipped.`),
  );
}

export async function run(): Promise<Result> {
  const contenders: Record<string, Sample> = {
    "Bare relay, no store or checks": turns(await startPeer("relay")),
    "AI SDK `streamText`, no store or checks": turns(await startPeer("streamText")),
    CopilotKit: turns(await startPeer("copilotKit")),
  };
  for (const [store, shop] of await startStores()) {
    contenders[`Ours, ${store}, SSE`] = turns({ server: shop, line: sseLine(shop) });
  }
  const shop = await startShop();
  const overSocket = { server: shop, line: await socketLine(shop) };
  contenders["Ours, memory, WebSocket"] = turns(overSocket, OWN_CLIENT);

  const cpu = await interleave(contenders, { warmUps: 3 });
  return {
    targets: [
      {
        what: "Chat turn with a page-tool call: server CPU",
        unit: "ms",
        ours: cpu["Ours, memory, SSE"] ?? NaN,
        against: peer("CopilotKit", cpu.CopilotKit ?? NaN),
        limit: { atMost: 0.5 },
      },
    ],
    tables: [tableOf("Chat turn with one page-tool call, 21 tools", "Server CPU a turn", cpu)],
  };
}
