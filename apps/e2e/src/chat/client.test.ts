import { expect, test } from "vitest";
import { chatIn, shareChromium } from "./tab.fixture.ts";

// Playwright turns the back/forward cache off, and visitors have it.
const open = shareChromium("native", { ignoreDefaultArgs: ["--disable-back-forward-cache"] });

test("tools are sent only when they change, without the server's own, and stay with their tab", async () => {
  const { site, tab } = await open();
  const sent = [];
  tab.page.on("websocket", (socket) => {
    expect(new URL(socket.url()).search).toBe("");
    socket.on("framesent", ({ payload }) =>
      sent.push(JSON.parse(payload).tools?.map((t) => t.name)),
    );
  });
  await tab.ask("add unlock");
  expect(sent).toEqual([
    expect.not.arrayContaining(["charge"]),
    undefined,
    expect.arrayContaining(["unlocked"]),
  ]);

  const other = chatIn(await tab.page.context().newPage());
  await other.page.goto(site.origin);
  expect(await other.ask("hello")).not.toContain("unlocked");
  await tab.page.evaluate(() => chat.setPageAgent(null));
  expect(await tab.ask("hello")).toContain("Tools: charge.");
});

test("an enormous or overlong page tool is left out with a warning, and the others work", async () => {
  const { tab } = await open();
  const warnings = [];
  tab.page.on("console", (message) => warnings.push(message.text()));
  await tab.page.evaluate(async () => {
    for (const [name, length] of [
      ["enormous", 5_000_000],
      ["overlong", 2_001],
    ]) {
      await document.modelContext.registerTool({
        name,
        description: "x".repeat(length),
        execute() {},
      });
    }
  });
  expect(await tab.ask("add")).toContain("Results: added.");
  expect(warnings.join()).toMatch(/"enormous" is left out.*"overlong" is left out/);
});

test("a failed upgrade falls back to SSE by itself", async () => {
  const { site, tab } = await open({ blocksSockets: true });
  expect(await tab.ask("add")).toContain("Results: added.");
  expect(site.ssePosts()).toBe(2);
});

test("an expired token is replaced without the user noticing", async () => {
  const { tab } = await open({ limits: { tokenLifetimeMs: 4_000 } });
  const closed = tab.page.waitForEvent("websocket").then((socket) => socket.waitForEvent("close"));
  await tab.ask("hello");
  await closed;
  expect(await tab.ask("add")).toContain("Results: added.");
});

test("a refusal keeps the message for a retry", async () => {
  const { tab } = await open({ limits: { runsPerMinute: 1 } });
  await tab.ask("hello");
  await tab.say("add");
  const { error, items } = await tab.until(({ error }) => Boolean(error));
  expect([error.code, items.at(-1).text]).toEqual(["rate_limited", "add"]);
});

test("a duplicated tab watches, and neither runs nor answers for the original's call", async () => {
  const { site, tab } = await open();
  await tab.say("pay add");
  await tab.allow();
  await tab.page.waitForFunction(() => window.finishPayment);
  // An opened window gets a copy of `sessionStorage`, as a duplicated tab does.
  const [popup] = await Promise.all([
    tab.page.waitForEvent("popup"),
    tab.page.evaluate(() => void open("/")),
  ]);
  const copy = chatIn(popup);
  await copy.until(({ items }) => items.at(-1)?.state === "running");
  await tab.page.evaluate(() => finishPayment());
  expect(await copy.answer()).toContain("Results: paid | added.");
  expect([site.count("pay"), site.count("add")]).toEqual([1, 1]);
});

test("a page restored from the back/forward cache catches up and goes on", async () => {
  const { tab } = await open();
  await tab.page.evaluate(() =>
    addEventListener("pageshow", () => (localStorage.restored = "yes")),
  );
  await tab.ask("leave");
  await tab.say("pay");
  await tab.until(({ activity }) => activity === "asking");
  await tab.page.evaluate(() => history.back());
  // Playwright does not follow a restore, so this speaks to the page itself.
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const evaluate = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression }).catch(() => {}))?.result.value;
  await expect.poll(() => evaluate("localStorage.restored + location.pathname")).toBe("yes/");
  await expect.poll(() => evaluate("chat.getSnapshot().activity")).toBe("asking");
  await evaluate(
    'isPaymentQuick = true; chat.answer(chat.getSnapshot().items.at(-1).approval.id, "allow")',
  );
  await expect
    .poll(() => evaluate("chat.getSnapshot().items.at(-1).text"))
    .toMatch(/paid.*on_first/);
});

test("threads are listed, reopened and deleted, and leaving one stops its turn", async () => {
  const { tab } = await open();
  await tab.say("pay");
  const { threadId } = await tab.until(({ activity }) => activity === "asking");
  await tab.page.evaluate(() => chat.newThread());
  await tab.ask("hello");
  const titles = async () =>
    (await tab.page.evaluate(() => chat.listThreads())).map((t) => t.title);
  expect((await titles()).sort()).toEqual(["hello", "pay"]);
  await tab.page.evaluate((id) => chat.openThread(id), threadId);
  await tab.until(({ items }) => items[1]?.outcome?.status === "not-run");
  await tab.page.evaluate((id) => chat.deleteThread(id), threadId);
  expect([await titles(), (await tab.state()).items]).toEqual([["hello"], []]);
});

test.each(["a reload", "the next message", "coming back to the tab", "disconnect()"])(
  "a second user in the same tab sees nothing of the first, after %s",
  async (how) => {
    const { site, tab } = await open();
    await tab.ask("add");
    const { threadId } = await tab.state();
    await tab.page.context().addCookies([{ name: "user", value: "second", url: site.origin }]);
    if (how === "a reload") await tab.page.reload();
    else if (how === "disconnect()") await tab.page.evaluate(() => chat.disconnect());
    else if (how === "the next message") await tab.say("add");
    else await tab.page.dispatchEvent("body", "visibilitychange");
    await tab.until(({ items, activity }) => activity === "idle" && items.length === 0);
    expect(await tab.page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(threadId);

    await tab.page.reload();
    expect(await tab.page.evaluate(() => chat.listThreads())).toEqual([]);
    await tab.page.evaluate((id) => chat.openThread(id), threadId);
    expect((await tab.until(({ activity }) => activity === "idle")).items).toEqual([]);
    expect(site.count("add")).toBe(1);
  },
);
