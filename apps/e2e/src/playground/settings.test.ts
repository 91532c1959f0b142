import { describe, expect, test } from "vitest";
import {
  ask,
  button,
  changeSettings,
  shareChromium,
  startPlayground,
  textOf,
} from "./playground.fixture.ts";

describe("admin settings apply with no restart", () => {
  const visit = shareChromium("polyfill");
  const openShop = async () => visit((await startPlayground()).url, "admin");
  const serverTools = (page) => page.evaluate(async () => (await window.webMcp.ready).toSorted());

  test("which server tools are exposed", async () => {
    const page = await openShop();
    expect(await serverTools(page)).toEqual(["account.get", "calculator", "orders.list"]);
    await changeSettings(page, { calculator: false });
    expect(await serverTools(page)).toEqual(["account.get", "orders.list"]);
    expect(await ask(page, "What is 12 * 7")).toContain("found no tool");

    await changeSettings(page, { "Expose all server tools": true });
    expect(await serverTools(page)).toHaveLength(4);
    expect(await ask(page, "What is 6 * 7")).toContain("42");
  });

  test("what a profile allows", async () => {
    const page = await openShop();
    await changeSettings(page, { "Allow page tools": false });
    expect(await ask(page, "add a mug to the cart")).toContain("found no tool");

    await changeSettings(page, {
      "Allow page tools": true,
      "Allow consequential page tools": true,
    });
    expect(await ask(page, "add a mug and place my order")).toContain("Order A-1002 is placed");
  });

  test("the support profile has its own chat, without page tools", async () => {
    const page = await openShop();
    await ask(page, "What is 2 + 2");
    await page.getByRole("link", { name: "Support" }).click();
    await button(page, "List my orders").waitFor();
    expect(await ask(page, "open my account")).toContain("found no tool");
  });

  test("without native WebMCP, the partner frame says why it shares nothing", async () => {
    const page = await openShop();
    await expect.poll(textOf(page.frameLocator("iframe"), "#status")).toContain("no native WebMCP");
  });
});

describe("the partner frame, with native WebMCP", () => {
  const visit = shareChromium("native");

  test("its tool runs while its origin is listed, and not after", async () => {
    const page = await visit((await startPlayground()).url, "admin");
    const status = textOf(page.frameLocator("iframe"), "#status");
    await expect.poll(status).toContain("Sharing");
    expect(await ask(page, "estimate delivery to Spain")).toContain("takes 2 working days");
    expect(await status()).toContain("Spain");

    await changeSettings(page, { "List the partner's origin": false });
    await expect.poll(status).toContain("Sharing");
    expect(await ask(page, "estimate delivery to France")).not.toContain("working days");
    expect(await status()).toContain("Sharing");
  });
});
