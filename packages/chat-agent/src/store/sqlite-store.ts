import { DatabaseSync } from "node:sqlite";
import type { ThreadStore } from "./thread-store.ts";

const SCHEMA_VERSION = 1;

// The tables carry their own version, since `user_version` belongs to whoever else uses the file.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS webmcp_threads (
    row INTEGER PRIMARY KEY, owner TEXT NOT NULL, id TEXT NOT NULL, version TEXT NOT NULL,
    updated_at INTEGER NOT NULL, expires_at INTEGER NOT NULL, head TEXT NOT NULL,
    UNIQUE (owner, id)
  );
  CREATE INDEX IF NOT EXISTS webmcp_threads_expiry ON webmcp_threads (expires_at);
  CREATE TABLE IF NOT EXISTS webmcp_entries (
    thread INTEGER NOT NULL REFERENCES webmcp_threads ON DELETE CASCADE,
    position INTEGER NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (thread, position)
  );`;

const LIVE_THREAD = "owner = ? AND id = ? AND expires_at > ?";

/**
 * Keeps threads in a SQLite file, which processes on one machine can share.
 *
 * @example
 * createChatAgent({ store: sqliteStore("chat.db"), profiles });
 */
export function sqliteStore(path: string): ThreadStore & { close(): void } {
  const database = openDatabase(path);
  const sql = {
    head: database.prepare(`SELECT head, version FROM webmcp_threads WHERE ${LIVE_THREAD}`),
    log: database.prepare(
      `SELECT entry FROM webmcp_entries JOIN webmcp_threads ON thread = row
       WHERE ${LIVE_THREAD} AND position >= ? AND position < ? ORDER BY position`,
    ),
    list: database.prepare(
      `SELECT head FROM webmcp_threads WHERE owner = ? AND expires_at > ?
       ORDER BY updated_at DESC LIMIT ?`,
    ),
    // Node 22.18 cannot bind numbered parameters, such as `?1`, by position.
    putHead: database.prepare(
      `INSERT INTO webmcp_threads (owner, id, version, updated_at, expires_at, head)
       VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, id) DO UPDATE
       SET version = excluded.version, updated_at = excluded.updated_at,
         expires_at = excluded.expires_at, head = excluded.head
       RETURNING row`,
    ),
    append: database.prepare("INSERT INTO webmcp_entries VALUES (?, ?, ?)"),
    delete: database.prepare(`DELETE FROM webmcp_threads WHERE ${LIVE_THREAD}`),
    sweep: database.prepare("DELETE FROM webmcp_threads WHERE expires_at <= ?"),
  };
  sql.sweep.run(Date.now());

  return {
    async readHead({ owner, id }) {
      const row = sql.head.get(owner, id, Date.now());
      return row && JSON.parse(row.head as string);
    },
    readLog: async ({ owner, id }, start, end) =>
      sql.log.all(owner, id, Date.now(), start, end).map((row) => JSON.parse(row.entry as string)),
    commit: async (head, entries, expected) =>
      inTransaction(database, () => {
        const { owner, id, version, updatedAt, expiresAt } = head;
        const now = Date.now();
        if (sql.head.get(owner, id, now)?.version !== expected) return false;
        if (expected === undefined) sql.sweep.run(now);
        const put = sql.putHead.get(owner, id, version, updatedAt, expiresAt, JSON.stringify(head));
        const start = head.length - entries.length;
        for (const [index, entry] of entries.entries()) {
          sql.append.run(put?.row as number, start + index, JSON.stringify(entry));
        }
        return true;
      }),
    list: async (owner, limit) =>
      sql.list.all(owner, Date.now(), limit).map((row) => JSON.parse(row.head as string)),
    delete: async ({ owner, id }) => sql.delete.run(owner, id, Date.now()).changes > 0,
    close: () => database.close(),
  };
}

function openDatabase(path: string): DatabaseSync {
  const database = new DatabaseSync(path, { timeout: 5_000 });
  // FULL, because a commit that a power cut undoes could let a call run twice.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  const stored = inTransaction(database, () => {
    database.exec("CREATE TABLE IF NOT EXISTS webmcp_schema (version INTEGER NOT NULL)");
    const version = database.prepare("SELECT version FROM webmcp_schema").get()?.version;
    if (!version) database.exec(`${SCHEMA} INSERT INTO webmcp_schema VALUES (${SCHEMA_VERSION})`);
    return Number(version ?? SCHEMA_VERSION);
  });
  if (stored > SCHEMA_VERSION) {
    database.close();
    throw new Error(`A newer @x/chat-agent wrote ${path} (format ${stored}). Upgrade to open it.`);
  }
  return database;
}

function inTransaction<Result>(database: DatabaseSync, action: () => Result): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = action();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}
