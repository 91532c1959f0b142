import { describe, expect, test } from "vitest";
import {
  hasRedis,
  startRedis,
} from "../../../../packages/chat-agent/src/store/redis-server.fixture.ts";
import { shareChromium } from "./tab.fixture.ts";

describe.each([
  ["native", "auto"],
  ["polyfill", "sse"],
])("a turn survives, with %s WebMCP and transport %s", (runtime, transport) => {
  const openTab = shareChromium(runtime);
  const open = (options = {}) => openTab({ transport, ...options });

  test("a tool that navigates, and sees the tools that are there now", async () => {
    const { site, tab } = await open();
    expect(await tab.ask("unlock unlocked")).toContain("Results: done | open.");
    const answer = await tab.ask("leave on_second add");
    // The runtime hands the tool's answer back in a later task, which the next page can overtake.
    expect(answer).toMatch(/^Results: (leaving|unknown: [^|]+) \| \/second \| added\./);
    expect(answer).not.toContain("on_first");
    expect(site.count("add")).toBe(1);
    expect(site.ssePosts() > 0).toBe(transport === "sse");
  });

  test("a link click and a dropped socket in mid-step", async () => {
    const { site, tab } = await open();
    await tab.say("slowly add on_second");
    await expect.poll(() => site.notes().length).toBe(2);
    await tab.page.click("a");
    await tab.until(({ connection }) => connection === "connected");
    site.dropSockets();
    site.release();
    expect(await tab.answer()).toMatch(/^Results: not-run: The page changed.* \| \/second\./);
    expect(site.count("add")).toBe(0);
  });

  test("a navigation, a reload and a restart while an approval waits", async () => {
    const { site, tab } = await open();
    await tab.say("pay");
    await tab.until(({ activity }) => activity === "asking");
    await tab.page.click("a");
    await tab.page.reload();
    await site.killAndRestart();
    await tab.page.evaluate(() => (window.isPaymentQuick = true));
    await tab.allow();
    expect(await tab.answer()).toContain("Results: paid.");
    expect(site.count("pay")).toBe(1);
  });

  test("a reload during a slow consequential tool, which runs once", async () => {
    const { site, tab } = await open({ profile: { allowConsequentialPageTools: true } });
    await tab.say("pay");
    await expect.poll(() => site.count("pay")).toBe(1);
    await tab.page.reload();
    expect(await tab.answer()).toContain("Results: unknown:");
    expect(await tab.ask("add")).toContain("Results: added.");
    await tab.say("pay");
    const { items } = await tab.until(({ activity }) => activity === "asking");
    expect(items.at(-1).approval.reason).toBe("retry");
    expect(site.count("pay")).toBe(1);
  });

  test("kill -9 between Allow and a page tool's result, which is not lost", async () => {
    const { site, tab } = await open();
    await tab.say("pay");
    await tab.allow();
    await tab.page.waitForFunction(() => window.finishPayment);
    await Promise.all([site.killAndRestart(), tab.page.evaluate(() => finishPayment())]);
    expect(await tab.answer()).toContain("Results: paid.");
    expect(await tab.ask("add")).toContain("Results: added.");
    expect(site.count("pay")).toBe(1);
  });

  test("kill -9 between Allow and a server tool's result, which is not restarted", async () => {
    const { site, tab } = await open();
    await tab.say("charge");
    await tab.allow();
    await expect.poll(() => site.count("charge")).toBe(1);
    await site.killAndRestart();
    expect(await tab.answer()).toContain("Results: unknown:");
    expect(await tab.ask("add")).toContain("Results: added.");
    expect(site.count("charge")).toBe(1);
  });

  test("a tool that never answers", async () => {
    const { tab } = await open({ profile: { toolCallTimeoutMs: 1_500 } });
    await tab.say("pay");
    await tab.allow();
    expect(await tab.answer()).toContain("Results: unknown:");
    expect(await tab.ask("add")).toContain("Results: added.");
  });

  test("Stop, which signals the running tool", async () => {
    const { site, tab } = await open();
    await tab.say("pay add");
    await tab.allow();
    await expect.poll(() => site.count("pay")).toBe(1);
    await tab.page.evaluate(() => chat.stop());
    const { items } = await tab.until(({ activity }) => activity === "idle");
    expect(items.at(-1).outcome.status).toBe("unknown");
    await expect.poll(() => site.count("signalled")).toBe(1);
    expect(await tab.ask("hello")).toContain("Results: .");
    expect(site.count("add")).toBe(0);
  });

  test.skipIf(!hasRedis || transport !== "sse")(
    "two processes on one Redis, in turn",
    async (context) => {
      const redis = await startRedis();
      context.onTestFinished(redis.stop);
      const { site, tab } = await open({ nodeCount: 2, redisUrl: redis.url });
      site.release();
      await tab.say("add on_first charge");
      await tab.allow();
      expect(await tab.answer()).toContain("Results: added | / | charged.");
      const [a, b, ...rest] = site.notes().filter((note) => note.startsWith("step"));
      expect(a).not.toBe(b);
      expect(rest).toEqual([a, b]);
    },
  );
});
