import { expect, it, onTestFinished } from "vitest";
import { launchFirefox, skipFirefox } from "../support/firefox.ts";
import { startChatSite } from "./chat-site.fixture.ts";
import { picture } from "./looks.fixture.ts";

it.skipIf(skipFirefox)(
  "chats in Firefox, with an approval over a modal",
  async () => {
    const [browser, site] = await Promise.all([launchFirefox(), startChatSite()]);
    onTestFinished(async () => {
      await browser.close();
      site.close();
    });
    site.steps = [
      { text: "| Item |\n|---|\n| Lamp |", calls: [{ name: "order", input: { express: true } }] },
      "It is **placed**.",
    ];
    const page = await browser.newPage();
    const find = (selector) => page.waitForSelector(selector);
    await page.goto(site.origin);
    await page.evaluate('document.cookie = "user=shopper"');
    await page.reload();

    await (await find("webmcp-chat >>> [part=launcher]")).click();
    await (await find("webmcp-chat >>> textarea:focus")).type("Order a lamp\n");
    await find("webmcp-chat >>> [part=allow]");
    await page.evaluate(() =>
      document.body.appendChild(document.createElement("dialog")).showModal(),
    );
    const allow = await find("webmcp-chat-portal >>> [part=allow]");
    await picture(page, "firefox");
    await allow.click();

    const answer = await find("webmcp-chat-portal >>> [part~=assistant] strong");
    expect(await answer.evaluate((element) => element.textContent)).toBe("placed");
    expect(await page.evaluate(() => window.ran)).toEqual(["order"]);
  },
  120_000,
);
