import axe from "axe-core";
import { expect, test } from "vitest";
import { button, shareChromium, startPlayground, textOf } from "./playground.fixture.ts";

const visit = shareChromium("native");

test("every page passes axe, in light on a desktop and in dark on a phone", {
  timeout: 120_000,
}, async () => {
  const { url } = await startPlayground();
  const page = await visit(url, "admin");

  async function check(path) {
    await page.goto(url + path);
    await page.evaluate(axe.source);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 360],
    ]) {
      // Without transitions, whose colours axe would catch halfway.
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 800 });
      const { violations } = await page.evaluate(() =>
        window.axe.run({ iframes: false, preload: false }),
      );
      expect(violations.map(({ id, nodes }) => `${path} ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  }

  for (const path of ["/webmcp/playground", "/orders", "/account", "/support", "/admin"]) {
    await check(path);
  }
  await button(page, "Sign out").click();
  await button(page, "Sign in as admin").waitFor();
  await check("/");
});

test("an agent can sign in through the signed-out page's tool", async () => {
  const page = await visit((await startPlayground()).url);
  await button(page, "Sign out").click();
  await button(page, "Sign in as admin").waitFor();
  await page.waitForLoadState();
  await page.evaluate(async () => {
    const tools = await document.modelContext.getTools();
    const signIn = tools.find(({ name }) => name === "demo.sign_in");
    void document.modelContext.executeTool(signIn, { role: "admin" });
  });
  await expect.poll(textOf(page, ".who")).toBe("Admin");
});

test("the shop works by hand, and its tools leave and return with the page", async () => {
  const page = await visit((await startPlayground()).url);
  await button(page, "Add Headphones").click();
  await button(page, "Add Brass clock").click();
  await button(page, "Remove Headphones").click();
  await expect.poll(textOf(page, "#cart-total")).toBe("$36.00");
  await page.getByLabel("Order number").fill(" a1002 ");
  await button(page, "Track").click();
  await expect.poll(textOf(page, "#order")).toContain("Snake plant");

  // As from another tab: the button orders only the cart that the user has seen.
  await page.evaluate(() =>
    fetch("/api/shop/cart", {
      method: "POST",
      headers: { "x-csrf-token": document.querySelector("meta[name=csrf-token]").content },
      body: '{"productId":"mug"}',
    }),
  );
  await button(page, "Place order").click();
  await page.getByText("Nothing was ordered").waitFor();
  await expect.poll(textOf(page, "#cart-total")).toBe("$54.00");
  await button(page, "Place order").click();
  await expect.poll(textOf(page, "#order")).toMatch(/A-1003.*\$54\.00/s);

  const shopToolsAfter = (type) =>
    page.evaluate(async (type) => {
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
      const tools = await document.modelContext.getTools();
      return tools.filter(({ name }) => name.startsWith("store.")).length;
    }, type);
  expect(await shopToolsAfter("pagehide")).toBe(0);
  expect(await shopToolsAfter("pageshow")).toBe(6);
});
