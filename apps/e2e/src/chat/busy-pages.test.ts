import { expect, test } from "vitest";
import { chatIn, shareChromium } from "./tab.fixture.ts";

const open = shareChromium("native");

test.each(["first", "second"])(
  "with two clients in a page, the turn of the %s goes on after a navigation",
  async (which) => {
    const { tab } = await open();
    await tab.page.evaluate((which) => {
      const second = createChat();
      (which === "first" ? chat : second).send("leave on_second");
    }, which);
    expect(await tab.answer()).toContain("| /second.");
  },
);

test("a subscriber that throws stops neither the turn nor the other subscribers", async () => {
  const { tab } = await open();
  await tab.page.evaluate(() => {
    chat.subscribe(() => missing());
    chat.subscribe(() => (window.seen = chat.getSnapshot().activity));
  });
  expect(await tab.ask("add")).toContain("Results: added.");
  expect(await tab.page.evaluate(() => seen)).toBe("idle");
});

test("the first user's client, when it signs out late, leaves the second user's thread", async () => {
  const { site, tab } = await open();
  await tab.page.context().addCookies([{ name: "user", value: "second", url: site.origin }]);
  await tab.page.evaluate(async () => {
    const first = chat;
    window.chat = createChat(await (await fetch("/api/ai/webmcp/config")).json());
    first.disconnect();
  });
  expect(await tab.ask("leave on_second")).toContain("| /second.");
});

test("a new chat in a duplicated tab leaves the original's turn alone", async () => {
  const { tab } = await open();
  await tab.say("pay");
  await tab.until(({ activity }) => activity === "asking");
  const [popup] = await Promise.all([
    tab.page.waitForEvent("popup"),
    tab.page.evaluate(() => void open("/")),
  ]);
  const copy = chatIn(popup);
  await copy.until(({ activity }) => activity === "asking");
  await popup.evaluate(() => chat.newThread());
  await copy.ask("hello");
  await tab.page.evaluate(() => (window.isPaymentQuick = true));
  await tab.allow();
  expect(await tab.answer()).toContain("Results: paid.");
});

test("with storage blocked, a turn works within its page", async () => {
  const { tab } = await open();
  await tab.page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await tab.page.reload();
  expect(await tab.ask("add")).toContain("Results: added.");
});

test("with storage full, a reload in mid-call runs nothing twice and claims nothing untrue", async () => {
  const { site, tab } = await open({ profile: { toolCallTimeoutMs: 3_000 } });
  await tab.say("pay");
  await tab.until(({ activity }) => activity === "asking");
  await tab.page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        sessionStorage.filler = filler + "x".repeat(size);
        filler = sessionStorage.filler;
      } catch {}
    }
  });
  await tab.allow();
  await expect.poll(() => site.count("pay")).toBe(1);
  await tab.page.reload();
  await tab.until(({ activity, items }) => activity === "idle" && items.length > 0);
  await tab.page.evaluate(() => chat.retry());
  expect(await tab.answer()).toContain("Results: unknown");
  expect(site.count("pay")).toBe(1);
});

test.each([
  ["stop", "auto"],
  ["stop", "sse"],
  ["newThread", "auto"],
])(
  "%s() at any change of state ends the turn, and starts nothing more (%s)",
  async (act, transport) => {
    const { tab } = await open({ transport });
    await tab.page.evaluate(() => {
      const execute = () => {
        window.late ||= window.hasActed;
      };
      const annotations = { readOnlyHint: false };
      return document.modelContext.registerTool({
        name: "w",
        description: "w",
        annotations,
        execute,
      });
    });
    for (let moment = 1; moment <= 10; moment++) {
      const threadId = await tab.page.evaluate(
        async ([act, moment]) => {
          chat.newThread();
          const { threadId } = chat.getSnapshot();
          window.hasActed = false;
          await new Promise((resolve) => {
            let changes = 0;
            chat.subscribe(() => ++changes === moment && resolve());
            chat.send("w w w w w w");
          });
          window.hasActed = true;
          chat[act]();
          return threadId;
        },
        [act, moment],
      );
      if (act === "newThread") {
        const listed = () => tab.page.evaluate(() => chat.listThreads());
        await expect.poll(async () => JSON.stringify(await listed())).toContain(threadId);
        await tab.page.evaluate((id) => chat.openThread(id), threadId);
      }
      const { items } = await tab.until(({ activity, error }) => activity === "idle" && !error);
      expect(items.filter(({ kind }) => kind === "user")).toHaveLength(1);
      expect(await tab.page.evaluate(() => Boolean(window.late))).toBe(false);
      expect(await tab.ask("hello")).toContain("Results: .");
    }
  },
);
