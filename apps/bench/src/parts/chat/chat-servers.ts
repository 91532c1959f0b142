import { join } from "node:path";
import {
  hasRedis,
  startRedis,
} from "../../../../../packages/chat-agent/src/store/redis-server.fixture.ts";
import { onCleanup } from "../../harness/cleanup.ts";
import { type ServerProcess, startServer } from "../../harness/server-process.ts";
import { temporaryFolder } from "../../harness/temporary-folder.ts";
import { type Line, postLine } from "../../shop/chat-lines.ts";
import { type Shop, startShop } from "../../shop/start-shop.ts";
import type { PeerOptions } from "./peer-server.ts";

export interface ChatServer {
  server: ServerProcess;
  line: Line;
}

export async function startPeer(setUp: PeerOptions["setUp"]): Promise<ChatServer> {
  const server = await startServer(new URL("peer-server.ts", import.meta.url), { setUp });
  return { server, line: postLine(server, "/agent/default/run") };
}

/** One of our servers for each store, by the store's name. */
export async function startStores(): Promise<[string, Shop][]> {
  const sqlitePath = join(temporaryFolder(), "chat.db");
  const shops: [string, Shop][] = [
    ["memory", await startShop()],
    ["SQLite", await startShop({ sqlitePath })],
  ];
  if (!hasRedis) return shops;
  const redis = await startRedis();
  onCleanup(redis.stop);
  return [...shops, ["Redis", await startShop({ redisPath: redis.path })]];
}
