import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Redis } from "ioredis";
import { createClient } from "redis";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CONSEQUENTIAL, calls, setUp, tool } from "../chat.fixture.ts";
import { threadStoreContract } from "../testing/index.ts";
import { memoryStore } from "./memory-store.ts";
import { hasRedis, startRedis } from "./redis-server.fixture.ts";
import { redisStore } from "./redis-store.ts";
import { sqliteStore } from "./sqlite-store.ts";

const folder = mkdtempSync(join(tmpdir(), "webmcp-store-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** `connect` gives a new way into the same data. */
function behavesAsAStore(connect) {
  test.each(Object.entries(threadStoreContract))("%s", (_, check) => check(connect()), 30_000);

  test("three nodes take one turn through an approval and a call", async () => {
    const page = [tool("pay", CONSEQUENTIAL)];
    const user = crypto.randomUUID();
    const [a, b, c] = [[calls("pay")], [], ["Paid."]].map((script) =>
      setUp(script, { page, store: connect() }),
    );
    const { interrupts } = await a.say("go", { user });
    const { pending } = await b.answer(interrupts[0], undefined, { user });
    expect((await c.report(pending[0], "paid", { user })).text).toBe("Paid.");
    expect(c.results()).toEqual(["paid"]);
  }, 30_000);
}

describe("memoryStore", () => {
  const store = memoryStore();
  behavesAsAStore(() => store);
});

describe("sqliteStore", () => {
  behavesAsAStore(() => sqliteStore(join(folder, "shared.db")));

  test("a file of a newer format is refused", () => {
    const path = join(folder, "newer.db");
    sqliteStore(path).close();
    new DatabaseSync(path).exec("UPDATE webmcp_schema SET version = 2");
    expect(() => sqliteStore(path)).toThrow(/newer .* Upgrade/);
  });
});

describe.skipIf(!hasRedis)("redisStore", () => {
  const clients = {};
  beforeAll(async () => {
    const { path, url, stop } = await startRedis();
    clients.redis = await createClient({ url }).connect();
    clients.ioredis = new Redis(path);
    return () => {
      clients.redis.destroy();
      clients.ioredis.disconnect();
      return stop();
    };
  }, 30_000);

  describe.each(["redis", "ioredis"])("on %s", (name) => {
    behavesAsAStore(() => redisStore(clients[name]));
  });

  test("every key expires", async () => {
    const keys = await clients.redis.keys("*");
    const lifetimes = await Promise.all(keys.map((key) => clients.redis.pTTL(key)));
    expect(keys.length).toBeGreaterThan(0);
    expect(lifetimes).not.toContain(-1);
  });
});
