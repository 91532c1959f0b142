import { expect, onTestFinished, test } from "vitest";
import { launchFirefox, skipFirefox } from "../support/firefox.ts";
import { startPlayground } from "./playground.fixture.ts";

test.skipIf(skipFirefox)(
  "the main story runs in Firefox, on the polyfill",
  { timeout: 120_000 },
  async () => {
    const { url } = await startPlayground();
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const textOf = (selector) => () =>
      page.$eval(selector, (element) => (element.shadowRoot ?? element).textContent);

    async function press(name) {
      const found = await page.waitForFunction(
        (name) =>
          [
            ...(document.querySelector("webmcp-chat").shadowRoot?.querySelectorAll("button") ?? []),
          ].find(
            (button) =>
              (button.ariaLabel ?? button.textContent) === name && button.checkVisibility(),
          ),
        {},
        name,
      );
      await found.click();
    }

    async function say(message) {
      await page.locator("webmcp-chat >>> textarea").fill(message);
      await press("Send");
    }

    await page.goto(url);
    await Promise.all([page.waitForNavigation(), page.click("button[value=shopper]")]);
    await press("Open chat");

    await say("check order A-1001");
    await expect.poll(textOf("#order")).toContain("Shipped");
    await say("add a desk lamp to the cart");
    await expect.poll(textOf("#cart-total")).toBe("$49.00");
    await say("place my order");
    await press("Allow");
    await expect.poll(textOf("#order")).toContain("A-1003");
    await say("What is 12 * 7");
    await expect.poll(textOf("webmcp-chat")).toContain("12 * 7 = 84");
  },
);
