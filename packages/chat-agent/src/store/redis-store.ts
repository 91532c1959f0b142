import type { ThreadKey } from "../thread/thread.ts";
import type { ThreadStore } from "./thread-store.ts";

/** A connected client from `redis` or `ioredis`. */
export type RedisClient =
  | { call(command: string, ...args: string[]): Promise<unknown> }
  | { sendCommand(args: string[]): Promise<unknown> };

// Each script takes the keys of a thread's head and log and of its owner's index.
const COMMIT = `
local expected, version, head, id, updatedAt, ttl = unpack(ARGV, 1, 6)
if (redis.call('HGET', KEYS[1], 'version') or '') ~= expected then return 0 end
if expected == '' then redis.call('DEL', KEYS[2]) end
redis.call('HSET', KEYS[1], 'version', version, 'head', head)
for index = 7, #ARGV do redis.call('RPUSH', KEYS[2], ARGV[index]) end
redis.call('ZADD', KEYS[3], updatedAt, id)
redis.call('PEXPIRE', KEYS[1], ttl)
redis.call('PEXPIRE', KEYS[2], ttl)
if redis.call('PTTL', KEYS[3]) < tonumber(ttl) then redis.call('PEXPIRE', KEYS[3], ttl) end
return 1`;

const DELETE = `
redis.call('ZREM', KEYS[3], ARGV[1])
redis.call('DEL', KEYS[2])
return redis.call('DEL', KEYS[1])`;

const FORGET_IF_EXPIRED = `
if redis.call('EXISTS', KEYS[1]) == 0 then redis.call('ZREM', KEYS[3], ARGV[1]) end`;

/**
 * Keeps threads in Redis, so that any node can serve any run.
 *
 * @example
 * const client = await createClient({ url: process.env.REDIS_URL }).connect();
 * createChatAgent({ store: redisStore(client), profiles });
 */
export function redisStore(client: RedisClient, { prefix = "webmcp:" } = {}): ThreadStore {
  const send = (command: string, ...args: string[]) =>
    "call" in client ? client.call(command, ...args) : client.sendCommand([command, ...args]);

  // The braces keep one owner's keys in one cluster slot.
  const indexKey = (owner: string) => `${prefix}{${encodeURIComponent(owner)}}`;
  const headKey = ({ owner, id }: ThreadKey) => `${indexKey(owner)}:head:${id}`;
  const logKey = ({ owner, id }: ThreadKey) => `${indexKey(owner)}:log:${id}`;
  const evaluate = (script: string, key: ThreadKey, ...args: string[]) =>
    send("EVAL", script, "3", headKey(key), logKey(key), indexKey(key.owner), ...args);

  const readHead: ThreadStore["readHead"] = async (key) => {
    const text = await send("HGET", headKey(key), "head");
    return text ? JSON.parse(text as string) : undefined;
  };

  return {
    readHead,
    async readLog(key, start, end) {
      if (end <= start) return [];
      const texts = await send("LRANGE", logKey(key), String(start), String(end - 1));
      return (texts as string[]).map((text) => JSON.parse(text));
    },
    async commit(head, entries, expected = "") {
      const ttl = head.expiresAt - Date.now();
      const fields = [head.version, JSON.stringify(head), head.id, `${head.updatedAt}`, `${ttl}`];
      const texts = entries.map((entry) => JSON.stringify(entry));
      return (await evaluate(COMMIT, head, expected, ...fields, ...texts)) === 1;
    },
    async list(owner, limit) {
      for (;;) {
        const ids = (await send("ZREVRANGE", indexKey(owner), "0", String(limit - 1))) as string[];
        const heads = await Promise.all(ids.map((id) => readHead({ owner, id })));
        const expired = ids.filter((_, index) => !heads[index]);
        if (expired.length === 0) return heads.filter((head) => head !== undefined);
        await Promise.all(expired.map((id) => evaluate(FORGET_IF_EXPIRED, { owner, id }, id)));
      }
    },
    delete: async (key) => (await evaluate(DELETE, key, key.id)) === 1,
  };
}
