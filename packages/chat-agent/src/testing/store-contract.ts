import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { randomId } from "@x/webmcp-core";
import type { ThreadStore } from "../store/thread-store.ts";
import { emptyThread, type LogEntry, type ThreadHead } from "../thread/thread.ts";

function newHead(fields: Partial<ThreadHead> = {}): ThreadHead {
  const now = Date.now();
  const head = emptyThread({ owner: randomId(), id: randomId() }, "default", now);
  return { ...head, version: randomId(), expiresAt: now + 600_000, ...fields };
}

function nextHead(head: ThreadHead, added: number): ThreadHead {
  return { ...head, version: randomId(), length: head.length + added };
}

const said = (...texts: string[]): LogEntry[] =>
  texts.map((text) => ({ role: "user", id: "id", text }));

/**
 * What every `ThreadStore` must do, as checks for any test runner. They may share one store.
 *
 * @example
 * for (const [name, check] of Object.entries(threadStoreContract)) {
 *   test(name, () => check(myStore()));
 * }
 */
export const threadStoreContract: Record<string, (store: ThreadStore) => Promise<void>> = {
  async "a thread that was never stored is absent"(store) {
    const head = newHead();
    assert.equal(await store.readHead(head), undefined);
    assert.deepEqual(await store.readLog(head, 0, 5), []);
    assert.equal(await store.delete(head), false);
    assert.equal(await store.commit(head, [], "some version"), false);
  },

  async "commits append, and any range of the log reads back exactly"(store) {
    const odd = '\u0000 \ud83d \'; "👍"\r\n';
    const first = newHead({ length: 2, title: odd });
    const second = nextHead(first, 2);
    assert.equal(await store.commit(first, said("a", odd), undefined), true);
    assert.equal(await store.commit(second, said("c", "d"), first.version), true);
    assert.deepEqual(await store.readHead(first), second);
    assert.deepEqual(await store.readLog(first, 0, 4), said("a", odd, "c", "d"));
    assert.deepEqual(await store.readLog(first, 1, 3), said(odd, "c"));
    assert.deepEqual(await store.readLog(first, 0, 0), []);
  },

  async "of racing commits exactly one wins, and the others leave no trace"(store) {
    let head = newHead();
    for (const expected of [undefined, "the winner's"]) {
      const rivals = Array.from({ length: 8 }, () => nextHead(head, 1));
      const wins = await Promise.all(
        rivals.map((rival) => store.commit(rival, said(rival.version), expected && head.version)),
      );
      assert.equal(wins.filter(Boolean).length, 1);
      head = rivals[wins.indexOf(true)] as ThreadHead;
      assert.deepEqual(await store.readHead(head), head);
      assert.deepEqual(await store.readLog(head, head.length - 1, 99), said(head.version));
    }
  },

  async "owners are kept apart, whatever their names"(store) {
    const base = randomId();
    const keys = [
      { owner: `${base}a`, id: "b:c" },
      { owner: `${base}a:b`, id: "c" },
      { owner: `${base}A`, id: "b:c" },
      { owner: `${base}a}:head:b`, id: "c" },
    ];
    const heads = keys.map((key) => newHead({ ...key, length: 1 }));
    for (const head of heads) assert.ok(await store.commit(head, said(head.owner), undefined));
    for (const head of heads) {
      assert.deepEqual(await store.list(head.owner, 10), [head]);
      assert.deepEqual(await store.readLog(head, 0, 1), said(head.owner));
      assert.equal(await store.delete(head), true);
    }
  },

  async "a list has the latest threads first, up to its limit"(store) {
    const owner = randomId();
    const heads = [2, 3, 1].map((age) => newHead({ owner, updatedAt: Date.now() - age * 1000 }));
    for (const head of heads) await store.commit(head, [], undefined);
    assert.deepEqual(await store.list(owner, 2), [heads[2], heads[0]]);
  },

  async "a deleted or expired thread is gone, and its id starts afresh"(store) {
    const deleted = newHead({ length: 1 });
    const expired = newHead({ length: 1, expiresAt: Date.now() + 50 });
    for (const head of [deleted, expired]) await store.commit(head, said("old"), undefined);
    assert.equal(await store.delete(deleted), true);
    await sleep(100);
    for (const head of [deleted, expired]) {
      assert.equal(await store.readHead(head), undefined);
      assert.deepEqual(await store.list(head.owner, 10), []);
      assert.equal(await store.commit(nextHead(head, 0), [], head.version), false);
      const again = newHead({ owner: head.owner, id: head.id, length: 1 });
      assert.equal(await store.commit(again, said("new"), undefined), true);
      assert.deepEqual(await store.readLog(head, 0, 9), said("new"));
    }
  },
};
