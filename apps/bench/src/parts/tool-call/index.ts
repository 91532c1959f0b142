import assert from "node:assert/strict";
import { peer, type Result, tableOf } from "../../harness/result.ts";
import { interleave } from "../../harness/rounds.ts";
import { startServer } from "../../harness/server-process.ts";
import { callOverMcp, MCP_HEADERS } from "../../shop/mcp-request.ts";
import { startShop } from "../../shop/start-shop.ts";
import { countItems, order } from "../../shop/tools.ts";
import type { PeerOptions } from "./peer-server.ts";

const LOAD = { count: 6_000, concurrency: 32 };
const INPUT = order(2);

const startPeer = (options: PeerOptions) =>
  startServer(new URL("peer-server.ts", import.meta.url), options);

async function bareHono() {
  const server = await startPeer({ setUp: "bare", tools: 1 });
  return server.cpuPer(LOAD, async () => {
    assert.equal(JSON.parse(await server.request("/", {}, INPUT)).text, countItems(INPUT));
  });
}

async function ours(tools: number) {
  const shop = await startShop({ tools });
  return shop.cpuPer(LOAD, (index) => shop.invoke(`count_${index % tools}`, INPUT));
}

async function sdk(setUp: "stateless" | "session", tools: number) {
  const server = await startPeer({ setUp, tools });
  const sessionId = setUp === "session" ? "session" : undefined;
  if (sessionId) {
    const clientInfo = { name: "bench", version: "1" };
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo };
    await server.request("/mcp", MCP_HEADERS, {
      jsonrpc: "2.0",
      id: 0,
      method: "initialize",
      params,
    });
  }
  return server.cpuPer(LOAD, (n) => callOverMcp(server, `count_${n % tools}`, INPUT, sessionId));
}

export async function run(): Promise<Result> {
  const cpu = await interleave(
    {
      "Bare Hono, no checks": await bareHono(),
      "Ours, 1 tool": await ours(1),
      "Ours, 500 tools": await ours(500),
      "MCP SDK, stateless, only the called tool": await sdk("stateless", 1),
      "MCP SDK, one session, 1 tool": await sdk("session", 1),
      "MCP SDK, one session, 500 tools": await sdk("session", 500),
    },
    { rounds: 7 },
  );
  const [one, many] = [cpu["Ours, 1 tool"], cpu["Ours, 500 tools"]];
  const best = (inSession: number) =>
    peer("MCP SDK", Math.min(inSession, cpu["MCP SDK, stateless, only the called tool"]));
  const unit = "ms";
  return {
    targets: [
      {
        what: "Tool call, 1 tool: server CPU",
        unit,
        ours: one,
        against: best(cpu["MCP SDK, one session, 1 tool"]),
        limit: { atMost: 0.5 },
      },
      {
        what: "Tool call, 500 tools: server CPU",
        unit,
        ours: many,
        against: best(cpu["MCP SDK, one session, 500 tools"]),
        limit: { atMost: 0.5 },
      },
      {
        what: "Tool call beside the floor",
        unit,
        ours: one,
        against: { name: "bare Hono", value: cpu["Bare Hono, no checks"] },
        limit: { atMost: 2.3 },
      },
      {
        what: "Tool call stays flat at 500 tools",
        unit,
        ours: many,
        against: { name: "1 tool", value: one },
        limit: { atMost: 1.2 },
      },
    ],
    tables: [tableOf("Tool call over HTTP", "Server CPU a call", cpu)],
  };
}
