import type { LogEntry, ThreadHead, ThreadKey } from "../thread/thread.ts";

/**
 * Where threads live. Heads and entries are JSON. A thread past its `expiresAt` counts as absent
 * everywhere. `threadStoreContract` in `/testing` checks an implementation.
 */
export interface ThreadStore {
  readHead(key: ThreadKey): Promise<ThreadHead | undefined>;
  /** The entries from `start` up to, not including, `end`. */
  readLog(key: ThreadKey, start: number, end: number): Promise<LogEntry[]>;
  /**
   * In one atomic step, replaces the head and appends the entries, if the stored head still has
   * the `expected` version (`undefined`: there is none). `false` means that nothing changed.
   */
  commit(head: ThreadHead, entries: LogEntry[], expected: string | undefined): Promise<boolean>;
  /** The owner's threads, latest `updatedAt` first. */
  list(owner: string, limit: number): Promise<ThreadHead[]>;
  /** `false` when there was no such thread. */
  delete(key: ThreadKey): Promise<boolean>;
}
