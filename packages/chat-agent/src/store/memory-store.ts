import type { LogEntry, ThreadHead, ThreadKey } from "../thread/thread.ts";
import type { ThreadStore } from "./thread-store.ts";

const SWEEP_EVERY_MS = 60_000;

interface StoredThread {
  head: ThreadHead;
  log: LogEntry[];
}

/**
 * Keeps threads in this process, until it ends. For tests and short-lived programs.
 *
 * @example
 * createChatAgent({ store: memoryStore(), profiles });
 */
export function memoryStore(): ThreadStore {
  const owners = new Map<string, Map<string, StoredThread>>();
  let sweptAt = Date.now();

  function find({ owner, id }: ThreadKey): StoredThread | undefined {
    const thread = owners.get(owner)?.get(id);
    return thread && thread.head.expiresAt > Date.now() ? thread : undefined;
  }

  function remove({ owner, id }: ThreadKey): void {
    const threads = owners.get(owner);
    threads?.delete(id);
    if (threads?.size === 0) owners.delete(owner);
  }

  function sweep(): void {
    sweptAt = Date.now();
    for (const threads of owners.values()) {
      for (const { head } of threads.values()) if (head.expiresAt <= sweptAt) remove(head);
    }
  }

  return {
    readHead: async (key) => find(key)?.head,
    readLog: async (key, start, end) => find(key)?.log.slice(start, end) ?? [],
    async commit(head, entries, expected) {
      if (Date.now() - sweptAt > SWEEP_EVERY_MS) sweep();
      const thread = find(head);
      if (thread?.head.version !== expected) return false;
      const log = thread?.log ?? [];
      log.push(...entries);
      const threads = owners.get(head.owner) ?? new Map();
      owners.set(head.owner, threads.set(head.id, { head, log }));
      return true;
    },
    list: async (owner, limit) =>
      [...(owners.get(owner)?.values() ?? [])]
        .map(({ head }) => head)
        .filter((head) => head.expiresAt > Date.now())
        .sort((a, b) => b.updatedAt - a.updatedAt)
        .slice(0, limit),
    async delete(key) {
      const existed = find(key) !== undefined;
      remove(key);
      return existed;
    },
  };
}
