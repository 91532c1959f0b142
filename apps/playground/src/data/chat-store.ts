import { join } from "node:path";
import { redisStore } from "@x/chat-agent/redis";
import { sqliteStore } from "@x/chat-agent/sqlite";
import { errorMessage } from "@x/webmcp-core";

/** Chats go to Redis when there is one, so that any process can serve any of them. */
export async function openChatStore(dataDir: string, redisUrl: string | undefined) {
  if (!redisUrl) return sqliteStore(join(dataDir, "chat.db"));

  const { createClient } = await import("redis");
  let hasConnected = false;
  try {
    const client = createClient({
      url: redisUrl,
      // A wrong address fails at start-up. A line that drops later is redialled for good.
      socket: { reconnectStrategy: (tries) => hasConnected && Math.min(100 * tries, 2_000) },
    });
    client.on("error", (error) => hasConnected && console.error(`Redis: ${errorMessage(error)}`));
    await client.connect();
    hasConnected = true;
    return redisStore(client);
  } catch (cause) {
    // Without the address, which may hold a password.
    throw new Error(`Could not connect to REDIS_URL: ${errorMessage(cause)}`, { cause });
  }
}
