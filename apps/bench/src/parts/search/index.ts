import { toFunctionName } from "@x/tool-name-mapper";
import { toWireTool } from "@x/webmcp-core";
import { toolCatalog } from "../../data/tool-catalog.ts";
import { freshQueries, toolQueries } from "../../data/tool-queries.ts";
import type { Result, Target } from "../../harness/result.ts";
import { socketLine } from "../../shop/chat-lines.ts";
import { createThread, OWN_CLIENT } from "../../shop/chat-thread.ts";
import { startShop } from "../../shop/start-shop.ts";

export async function run(): Promise<Result> {
  const line = await socketLine(await startShop());
  const all = toolCatalog.map(toWireTool);
  const threadWith = (tools: typeof all) => createThread(line, { tools, own: OWN_CLIENT });
  const toolText = async (tools: typeof all) =>
    Number(await threadWith(tools).ask({ measureTools: true }));

  async function shareFound(queries: typeof toolQueries): Promise<number> {
    let hits = 0;
    for (const { query, expected } of queries) {
      const answer = await threadWith(all).ask({ call: "search_tools", input: { query } });
      // The results stand inside the boundary for untrusted text.
      const found: { tools: { name: string }[] } = JSON.parse(answer.match(/^\{.*\}$/m)?.[0] ?? "");
      const wanted = expected.map(toFunctionName);
      if (found.tools.slice(0, 5).some(({ name }) => wanted.includes(name))) hits++;
    }
    return hits / queries.length;
  }

  const found = async (kind: string, queries: typeof toolQueries): Promise<Target> => ({
    what: `The right tool in the first five: ${queries.length} ${kind}`,
    unit: "share",
    ours: await shareFound(queries),
    limit: { atLeast: 0.95 },
  });

  return {
    targets: [
      {
        what: "Tool text in the prompt with 1,000 page tools",
        unit: "characters",
        ours: await toolText(all),
        against: { name: "20 tools", value: await toolText(all.slice(0, 20)) },
        limit: { atMost: 1 },
      },
      await found("queries that the ranking was tuned on", toolQueries),
      await found("fresh queries", freshQueries),
    ],
    tables: [],
  };
}
