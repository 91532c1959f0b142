import { beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { startSite } from "./site.fixture.ts";

/** One Chromium for the file or group. What it gives starts a site, and opens a signed-in tab on it. */
export function shareChromium(runtime, launchOptions = {}) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(runtime, launchOptions);
    return () => browser.close();
  });

  return async function open({ transport = "auto", ...options } = {}) {
    const site = await startSite(options);
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    await context.addInitScript((value) => localStorage.setItem("transport", value), transport);
    await context.addCookies([{ name: "user", value: "first", url: site.origin }]);
    const page = await context.newPage();
    await page.goto(site.origin);
    return { site, tab: chatIn(page) };
  };
}

export function chatIn(page) {
  // The page may be in the middle of a navigation.
  const state = () => page.evaluate(() => chat.getSnapshot()).catch(() => ({ items: [] }));
  async function until(holds) {
    let found;
    const look = async () => {
      found = await state();
      return holds(found) || found;
    };
    await expect.poll(look).toBe(true);
    return found;
  }
  const tab = {
    page,
    state,
    until,
    say: (text) => page.evaluate((text) => chat.send(text), text),
    async allow() {
      const { items } = await until(({ activity }) => activity === "asking");
      const { id } = items.find(({ state }) => state === "asking").approval;
      await page.evaluate((id) => chat.answer(id, "allow"), id);
    },
    /** The model's last words, once the turn is over. */
    async answer() {
      const isOver = ({ activity, items }) =>
        activity === "idle" && items.at(-1)?.kind === "assistant";
      return (await until(isOver)).items.at(-1).text;
    },
    ask: (text) => tab.say(text).then(tab.answer),
  };
  return tab;
}
