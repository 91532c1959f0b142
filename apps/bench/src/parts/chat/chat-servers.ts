import { join } from "node:path";
import { startRedis } from "../../harness/redis.ts";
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
  const redisPath = await startRedis();
  const shops: [string, Shop][] = [
    ["memory", await startShop()],
    ["SQLite", await startShop({ sqlitePath })],
  ];
  return redisPath ? [...shops, ["Redis", await startShop({ redisPath })]] : shops;
}
