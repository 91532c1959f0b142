import assert from "node:assert/strict";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { chromiumPath, NATIVE_FLAG, OFFLINE_FLAGS } from "../../harness/browser.ts";
import { onCleanup } from "../../harness/cleanup.ts";
import { peerPath } from "../../harness/peers.ts";
import { peer, type Result, tableOf } from "../../harness/result.ts";
import { elapsed, interleave, type Sample } from "../../harness/rounds.ts";
import { servePages } from "../../harness/serve-pages.ts";
import { temporaryFolder } from "../../harness/temporary-folder.ts";
import { createCommand, toolsPage, WEBMCP_BIN } from "../../shop/command.ts";

const CALLS = 300;
const PROCESSES = 15;
// Chromium refuses to start its sandbox as root.
const FLAGS = [
  NATIVE_FLAG,
  ...OFFLINE_FLAGS,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Starts an MCP server over stdio, and gives the function that calls a tool of it. */
async function connect(args: string[], env: NodeJS.ProcessEnv) {
  const client = new Client({ name: "bench", version: "1" });
  onCleanup(() => client.close());
  const command = process.execPath;
  await client.connect(
    new StdioClientTransport({
      command,
      args,
      env: env as Record<string, string>,
      stderr: "ignore",
    }),
  );
  return async (name: string, input: Record<string, unknown>) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = JSON.stringify(content);
    assert.ok(!isError, text);
    return text;
  };
}

function lookups(count: number, lookUp: (input: { id: string }) => Promise<string>): Sample {
  return elapsed(async (n) => {
    assert.ok((await lookUp({ id: `A-${n}` })).includes(`A-${n} has shipped`));
  }, count);
}

async function ourBridge(url: string): Promise<Sample> {
  const call = await connect([WEBMCP_BIN, "mcp"], createCommand().env);
  await call("webmcp_open", { url });
  return lookups(CALLS, (params) => call("webmcp_invoke", { tool: "lookup_0", params }));
}

async function devToolsBridge(url: string): Promise<Sample> {
  const call = await connect(
    [
      peerPath("chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js"),
      ...["--headless", "--isolated", "--categoryExperimentalWebmcp", "--no-pageIdRouting"],
      ...["--no-usageStatistics", "--no-performanceCrux", `--executablePath=${chromiumPath()}`],
      ...FLAGS.map((flag) => `--chromeArg=${flag}`),
    ],
    process.env,
  );
  await call("navigate_page", { url });
  return lookups(CALLS, (input) =>
    call("execute_webmcp_tool", { toolName: "lookup_0", input: JSON.stringify(input) }),
  );
}

async function bareBridge(url: string): Promise<Sample> {
  const file = join(import.meta.dirname, "bare-bridge.ts");
  const profile = `--user-data-dir=${temporaryFolder()}`;
  const call = await connect([file, url, chromiumPath(), profile, ...FLAGS], process.env);
  return lookups(CALLS, (input) => call("lookup_0", input));
}

export async function run(): Promise<Result> {
  const url = (await servePages())(toolsPage(21));
  const overMcp = await interleave(
    {
      "Bare bridge, no checks": await bareBridge(url),
      "`webmcp mcp`": await ourBridge(url),
      "chrome-devtools-mcp": await devToolsBridge(url),
    },
    { rounds: 7, warmUps: 3 },
  );

  const { node, webmcp } = createCommand();
  await webmcp("open", url);
  const asProcess = await interleave({
    "`node -e 0`": elapsed(() => node("-e", "0"), PROCESSES),
    "`webmcp invoke`": lookups(PROCESSES, async (input) => {
      return (await webmcp("invoke", "lookup_0", "--params", JSON.stringify(input))).data.output;
    }),
  });

  return {
    targets: [
      {
        what: "Page-tool call through `webmcp mcp`",
        unit: "ms",
        ours: overMcp["`webmcp mcp`"],
        against: peer("chrome-devtools-mcp", overMcp["chrome-devtools-mcp"]),
        limit: { atMost: 0.5 },
      },
      {
        what: "`webmcp invoke` as a whole process",
        unit: "ms",
        ours: asProcess["`webmcp invoke`"],
        against: { name: "`node -e 0`", value: asProcess["`node -e 0`"] },
        limit: { atMost: 2 },
      },
    ],
    tables: [tableOf("Page-tool call over MCP stdio", "Time", overMcp)],
  };
}
