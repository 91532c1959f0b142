import { memoryStore } from "@x/chat-agent";
import { expect, test } from "vitest";
import { createCluster } from "./cluster.fixture.ts";
import { createReferee } from "./referee.fixture.ts";
import { openTab } from "./tab.fixture.ts";
import { createWorld } from "./world.fixture.ts";

const TURNS_PER_THREAD = 10;
const STUCK_AFTER_MS = 600_000;

/** One user's thread under random faults. The seed reproduces it. */
async function playThread(seed, store = memoryStore()) {
  const world = createWorld(seed);
  const referee = createReferee(world);
  const tab = openTab(world, referee, createCluster(world, referee, store));
  const key = { owner: "user", id: tab.chat.state().threadId };
  const sent = [];
  let second;

  function answerSomething({ chat, isLoaded }) {
    const asking = chat.state().items.filter(({ state }) => state === "asking");
    if (!isLoaded || asking.length === 0) return;
    const { approval, input } = world.pick(asking);
    const decision = world.pick(["allow", "allow", "deny"]);
    if (decision === "allow") referee.userAllows(input);
    chat.answer(approval.id, decision);
  }

  function say() {
    const text = `message ${sent.length}`;
    if (tab.isLoaded && tab.chat.send(text)) sent.push(text);
  }

  function misbehave() {
    if (world.fault("reload", 0.03)) tab.reload();
    if (world.fault("tab crash", 0.003)) tab.reload({ crash: true });
    if (world.fault("stop", 0.005) && tab.isLoaded) tab.chat.stop();
    if (world.fault("message in mid-turn", 0.005)) say();
    if (world.fault("second tab", 0.005)) {
      second?.close();
      second = tab.duplicate();
    }
  }

  async function finishTurn() {
    for (const start = Date.now(); Date.now() - start < STUCK_AFTER_MS; ) {
      await world.sleep(1_000);
      misbehave();
      answerSomething(second && world.random() < 0.3 ? second : tab);
      const { activity, connection, error } = tab.chat.state();
      if (!tab.isLoaded || activity !== "idle" || connection === "reconnecting") continue;
      const head = await store.readHead(key);
      if (!error && (!head?.owesAnswer || world.faults["second tab"])) return;
      // Only these faults may cost the user a click. After any other, the turn goes on by itself.
      if (!["tab crash", "second tab", "store error"].some((name) => world.faults[name])) {
        referee.violations.push(`the turn did not go on by itself: ${error?.code}`);
      }
      tab.chat.retry();
    }
    referee.violations.push("the thread is stuck");
  }

  try {
    await world.run(async () => {
      for (let turn = 1; turn <= TURNS_PER_THREAD; turn++) {
        if (turn === TURNS_PER_THREAD) {
          world.isStormy = false;
          second?.close();
          second = undefined;
          await new Promise((resolve) => setTimeout(resolve, 10_000));
        }
        while (!tab.isLoaded) await world.sleep(100);
        say();
        await finishTurn();
      }
      const head = await store.readHead(key);
      const log = await store.readLog(key, 0, head.length);
      referee.checkLog(log);
      if (head.owesAnswer || head.lease) referee.violations.push("the thread is not at rest");
      const stored = log.filter(({ role }) => role === "user").map(({ text }) => text);
      if (stored.sort().join() !== sent.sort().join()) {
        referee.violations.push("a message was lost or doubled");
      }
    });
  } finally {
    world.end();
  }
  const violations = [...new Set(referee.violations)].map(
    (violation) => `seed ${seed}: ${violation}`,
  );
  return { violations, faults: world.faults, executions: referee.executions() };
}

test("10,000 turns under faults: nothing runs twice or unapproved, and no thread sticks", async () => {
  const threads = [];
  for (let seed = 1; seed <= 1_000; seed++) threads.push(await playThread(seed));
  const total = (count) => threads.reduce((sum, thread) => sum + (count(thread) ?? 0), 0);

  expect(threads.flatMap(({ violations }) => violations)).toEqual([]);
  expect(total(({ executions }) => executions)).toBeGreaterThan(10_000);
  for (const name of ["crash", "stall", "lost frame", "duplicate frame", "reload", "second tab"]) {
    expect(
      total(({ faults }) => faults[name]),
      name,
    ).toBeGreaterThan(100);
  }
}, 600_000);

test("the simulation catches a store that does not compare before it sets", async () => {
  const violations = [];
  for (let seed = 1; seed <= 300 && violations.length === 0; seed++) {
    const store = memoryStore();
    const commit = async (head, entries) =>
      store.commit(head, entries, (await store.readHead(head))?.version);
    violations.push(...(await playThread(seed, { ...store, commit })).violations);
  }
  expect(violations).not.toEqual([]);
}, 600_000);
