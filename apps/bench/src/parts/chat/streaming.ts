import assert from "node:assert/strict";
import { format, peer, type Result, type Target } from "../../harness/result.ts";
import { interleave, type Load } from "../../harness/rounds.ts";
import { socketLine, sseLine } from "../../shop/chat-lines.ts";
import { createThread } from "../../shop/chat-thread.ts";
import { markdownTokens } from "../../shop/prose.ts";
import { startShop } from "../../shop/start-shop.ts";
import { type ChatServer, startPeer } from "./chat-servers.ts";

export async function run(): Promise<Result> {
  const shop = await startShop();
  const [relay, streamText, copilotKit] = [
    await startPeer("relay"),
    await startPeer("streamText"),
    await startPeer("copilotKit"),
  ];
  const socket = await socketLine(shop);

  function tokensPerSecond(load: Load, instruction: { tokens: number; pauseMs?: number }) {
    const expected = markdownTokens(instruction.tokens).join("");
    const rate = ({ server, line }: ChatServer) => {
      const cpu = server.cpuPer(load, async () => {
        assert.equal(await createThread(line).ask(instruction), expected);
      });
      return async () => (instruction.tokens * 1000) / (await cpu());
    };
    return interleave({
      "Bare relay": rate(relay),
      streamText: rate(streamText),
      CopilotKit: rate(copilotKit),
      "Ours, SSE": rate({ server: shop, line: sseLine(shop) }),
      "Ours, WebSocket": rate({ server: shop, line: socket }),
    });
  }

  const instant = await tokensPerSecond({ count: 16, concurrency: 4 }, { tokens: 1_000 });
  // An instant model lets a server join many tokens into one write. A real one does not.
  const paced = await tokensPerSecond({ count: 50, concurrency: 50 }, { tokens: 100, pauseMs: 5 });

  const targetsOf = (what: string, rates: typeof instant): Target[] => {
    const ours = { what, unit: "tokens/s", ours: rates["Ours, SSE"] } as const;
    return [
      { ...ours, against: peer("CopilotKit", rates.CopilotKit), limit: { atLeast: 2 } },
      {
        ...ours,
        against: { name: "`streamText`", value: rates.streamText },
        limit: { atLeast: 1 },
      },
    ];
  };
  const names = Object.keys(instant) as (keyof typeof instant)[];
  return {
    targets: [
      ...targetsOf("Streaming, instant model: tokens a CPU second", instant),
      ...targetsOf("Streaming, paced model: tokens a CPU second", paced),
    ],
    tables: [
      {
        title: "Streaming, in tokens for each second of server CPU",
        columns: ["", "Instant model", "A token every 5 ms, 50 answers at once"],
        rows: names.map((name) => [
          name,
          format(instant[name], "tokens/s"),
          format(paced[name], "tokens/s"),
        ]),
      },
    ],
  };
}
