import { scripts } from "@x/webmcp-scripts";
import { afterAll, describe, expect, it } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { serveFiles } from "../support/serve.ts";
import { violations } from "./axe.fixture.ts";
import { LOOKS, picture } from "./looks.fixture.ts";
import { installStillClient, STATES } from "./states.fixture.ts";

const files = Object.fromEntries(
  Object.entries(scripts.files).map(([name, text]) => [`/${name}`, text]),
);

const [browser, site] = await Promise.all([launchChromium("polyfill"), serveFiles(files)]);
afterAll(async () => {
  await browser.close();
  site.close();
});

async function openChat({ look = LOOKS.light, head = "", attributes = "", dir = "ltr" } = {}) {
  files["/"] = `<!doctype html><html lang="en" dir="${dir}"><title>Shop</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">${head}
    <webmcp-chat heading="Shop assistant" model-label="Offline demo model" ${attributes} suggestions="
      Check order A-1001
      Add a desk lamp to the cart
      What is 12 * 7"></webmcp-chat><script src="/webmcp-chat.js"></script>`;
  const page = await browser.newPage(look);
  await page.goto(site.origin);
  await page.evaluate(installStillClient);
  await page.getByRole("textbox", { name: "Message" }).waitFor();
  return page;
}

async function show(page, state) {
  await page.evaluate((next) => window.show(next), state);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const items = page.locator("[part~=message]:not(:empty), [part~=call]");
  await expect.poll(() => items.count()).toBe(state.items?.length ?? 0);
}

describe.each(Object.entries(LOOKS))("in %s", (lookName, look) => {
  it("has no axe violations, and nothing spills out, in any state", async () => {
    const page = await openChat({ look });
    async function check(name) {
      await picture(page, `${lookName}-${name}`);
      expect(await violations(page, "webmcp-chat"), name).toEqual([]);
      const spill = await page
        .locator("[part=log]")
        .evaluate((log) => log.scrollWidth - log.clientWidth);
      expect(spill, name).toBe(0);
    }
    for (const [name, state] of Object.entries(STATES)) {
      await show(page, state);
      await check(name);
    }
    await show(page, STATES.answer);
    await page.getByRole("button", { name: "Earlier chats" }).click();
    await page.getByText("Current").waitFor();
    await check("history");
    await page.getByRole("button", { name: "Close chat" }).click();
    await page.evaluate((next) => window.show(next), STATES.approval);
    await page.getByText("Approval needed").waitFor();
    await check("launcher");
    await page.close();
  }, 120_000);
});

it("fills a phone's screen", async () => {
  const page = await openChat({ look: LOOKS.phone });
  expect(await page.getByRole("dialog").boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...LOOKS.phone.viewport,
  });
  await page.close();
});

it("shows every argument of an approval in full, with unseen characters spelled out", async () => {
  const page = await openChat();
  await show(page, STATES.unverified);
  const shown = page.locator("[part=arguments]");
  expect(await shown.textContent()).toBe("toshopU+202Emoc.liveU+200Bnote keU+00ADy1");
  expect(await page.locator("[part=origin]").textContent()).toBe("From https://partner.example");
  expect(await page.getByRole("button", { name: "Allow for this chat" }).count()).toBe(1);

  const long = structuredClone(STATES.approval);
  const text = `${"word ".repeat(2_000)}end`;
  long.items[1].input = { text, a: { b: { c: { d: { e: ["\u{e0041}deep"] } } } } };
  await show(page, long);
  await expect.poll(() => shown.textContent()).toBe(`text${text}abcd{"e":["U+E0041deep"]}`);
  expect(await shown.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  expect(await page.getByRole("button", { name: "Allow for this chat" }).count()).toBe(0);
  await page.close();
});

it("looks the same under a page's heavy-handed styles", async () => {
  const shots = [];
  const heavy = `<style>html { font-size: 62.5% } * { color: red !important; font: italic 30px/3 serif !important;
    letter-spacing: 4px; text-transform: uppercase; text-align: right; white-space: nowrap; margin: 9px }
    button, p, svg, .panel { display: none !important }</style>`;
  for (const head of ["", heavy]) {
    const page = await openChat({ head });
    await show(page, STATES.approval);
    shots.push(await page.getByRole("dialog").screenshot({ animations: "disabled" }));
    await page.close();
  }
  expect(shots[0].equals(shots[1])).toBe(true);
});

it("takes a theme from custom properties, parts and the theme attribute", async () => {
  const head = `<style>webmcp-chat { --webmcp-accent: rgb(0, 100, 0) }
    webmcp-chat::part(heading) { font-size: 21px }</style>`;
  const page = await openChat({ head, attributes: 'theme="dark"' });
  const style = (part, name) =>
    page.locator(`[part=${part}]`).evaluate((element, key) => getComputedStyle(element)[key], name);
  expect(await style("avatar", "backgroundColor")).toBe("rgb(0, 100, 0)");
  expect(await style("heading", "fontSize")).toBe("21px");
  expect(await style("panel", "backgroundColor")).toBe("rgb(26, 27, 33)");
  await page.close();
});

it("mirrors on a right-to-left page, and takes replaced strings", async () => {
  const page = await openChat({ dir: "rtl" });
  await page.getByRole("textbox").fill("مسودة");
  await page.locator("webmcp-chat").evaluate((chat) => {
    chat.strings = {
      allow: "سماح",
      deny: "رفض",
      asking: "بانتظار الموافقة",
      "error.busy": "مشغول",
    };
  });
  const items = [
    { kind: "user", id: "u", text: "أكمل طلبي" },
    { kind: "assistant", id: "a", text: "في سلتك:\n\n- مصباح مكتب\n- دفتر" },
    STATES.approval.items[1],
  ];
  await show(page, { items, activity: "asking", error: { code: "busy", message: "Busy." } });
  await picture(page, "rtl");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(page.getByRole("dialog"))).toBe(20);
  expect(await left(page.locator("[part~=user]"))).toBeLessThan(50);
  expect(await left(page.getByText("سماح"))).toBeLessThan(await left(page.getByText("رفض")));
  expect(await page.getByRole("alert").textContent()).toContain("مشغول");
  expect(await page.getByRole("textbox").inputValue()).toBe("مسودة");
  await page.close();
});

it("fills its box when inline, with nothing to open or close", async () => {
  const page = await openChat({ attributes: 'inline style="width: 480px; height: 400px"' });
  await picture(page, "inline");
  expect(await page.getByRole("region").boundingBox()).toMatchObject({ width: 480, height: 400 });
  expect(await page.getByRole("button", { name: /Open chat|Close chat/ }).count()).toBe(0);
  await page.close();
});

it("draws a long thread over many frames, then touches only the end of a growing answer", async () => {
  const page = await openChat();
  const seen = await page.evaluate(async () => {
    const log = document.querySelector("webmcp-chat").shadowRoot.querySelector("[part=log]");
    const count = () => log.querySelectorAll("[part~=message]").length;
    const items = Array.from({ length: 500 }, (_, id) => ({
      kind: id % 2 ? "assistant" : "user",
      id: `m${id}`,
      text: `Message **${id}**\n\n- one\n- two`,
    }));
    window.show({ items });
    let mostInOneFrame = 0;
    for (let before = 0; before < 500; before = count()) {
      await new Promise(requestAnimationFrame);
      mostInOneFrame = Math.max(mostInOneFrame, count() - before);
    }

    let text = "A finished paragraph.\n\n".repeat(50);
    async function grow(more) {
      text += more;
      window.show({
        items: [...items, { kind: "assistant", id: "last", text }],
        activity: "working",
      });
      while (!log.textContent.includes(more.trim())) await new Promise(requestAnimationFrame);
    }
    await grow("Start\n");
    let changes = 0;
    new MutationObserver((records) => {
      changes += records.length;
    }).observe(log, { subtree: true, childList: true, characterData: true });
    for (let token = 0; token < 10; token++) await grow(`token${token} `);
    await new Promise(requestAnimationFrame);
    return { mostInOneFrame, changes, toEnd: log.scrollHeight - log.clientHeight - log.scrollTop };
  });
  expect(seen.mostInOneFrame).toBeLessThanOrEqual(20);
  expect(seen.changes).toBe(20);
  expect(seen.toEnd).toBeLessThan(2);

  // Old messages are skipped while out of sight, and must still hold their true place.
  const log = page.getByRole("log");
  const height = () => log.evaluate((element) => element.scrollHeight);
  const before = await height();
  await log.evaluate((element) => element.scrollTo(0, 5_000));
  await page.getByRole("button", { name: "Jump to latest" }).waitFor();
  await page.getByRole("button", { name: "Close chat" }).click();
  await page.getByRole("button", { name: "Open chat" }).click();
  await expect.poll(() => log.evaluate((element) => element.scrollTop)).toBe(5_000);
  expect(await height()).toBe(before);
  await page.close();
});
