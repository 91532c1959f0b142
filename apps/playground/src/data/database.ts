import { DatabaseSync } from "node:sqlite";

export type Database = ReturnType<typeof openDatabase>;

/**
 * JSON records in one SQLite file. Nothing is cached, so several processes can share the file and
 * each sees the others' changes at once.
 */
export function openDatabase(path: string) {
  const sqlite = new DatabaseSync(path, { timeout: 10_000 });
  sqlite.exec(`CREATE TABLE IF NOT EXISTS records (
    kind TEXT, key TEXT, value TEXT NOT NULL, expires_at INTEGER, PRIMARY KEY (kind, key))`);
  sqlite.prepare("DELETE FROM records WHERE expires_at <= ?").run(Date.now());
  const select = sqlite.prepare(
    "SELECT value FROM records WHERE kind = ? AND key = ? AND (expires_at IS NULL OR expires_at > ?)",
  );
  const replace = sqlite.prepare("REPLACE INTO records VALUES (?, ?, ?, ?)");
  const remove = sqlite.prepare("DELETE FROM records WHERE kind = ? AND key = ?");

  function collection<Value>(kind: string) {
    function get(key: string): Value | undefined {
      const row = select.get(kind, key, Date.now());
      return row && JSON.parse(String(row.value));
    }

    function set(key: string, value: Value, expiresAt?: number): void {
      replace.run(kind, key, JSON.stringify(value), expiresAt ?? null);
    }

    /** Reads and writes under one lock. When `change` throws, the record stays as it was. */
    function update(key: string, change: (current: Value | undefined) => Value): Value {
      sqlite.exec("BEGIN IMMEDIATE");
      try {
        const value = change(get(key));
        set(key, value);
        sqlite.exec("COMMIT");
        return value;
      } catch (error) {
        sqlite.exec("ROLLBACK");
        throw error;
      }
    }

    return { get, set, update, delete: (key: string) => void remove.run(kind, key) };
  }

  return { collection };
}
