import { describe, expect, test } from "vitest";
import { RUNTIMES } from "../support/chromium.ts";
import {
  ask,
  button,
  send,
  shareChromium,
  signIn,
  startPlayground,
  textOf,
} from "./playground.fixture.ts";

describe.each(RUNTIMES)("with %s WebMCP", (runtime) => {
  const visit = shareChromium(runtime);
  const openShop = async () => visit((await startPlayground()).url);

  test("the chat checks an order, fills the cart, asks before it orders, and calculates", async () => {
    const page = await openShop();
    await expect.poll(textOf(page, "#tools")).toMatch(/calculator.*store\.place_order/);

    expect(await ask(page, "check order A-1001")).toContain("Shipped");
    expect(await textOf(page, "#order")()).toContain("A-1001 Shipped");
    expect(await page.getByText("Offline demo model").isVisible()).toBe(true);

    expect(await ask(page, "add a desk lamp to the cart")).toContain("Added 1 × Desk lamp");
    expect(await textOf(page, "#cart-total")()).toBe("$49.00");

    const answer = await send(page, "place my order");
    await button(page, "Allow").waitFor();
    expect(await page.locator("webmcp-chat [part=arguments]").last().textContent()).toMatch(
      /1 × Desk lamp.*\$49\.00/,
    );
    expect(await textOf(page, "#cart-total")()).toBe("$49.00");
    await button(page, "Allow").click();
    expect(await answer()).toContain("Order A-1003 is placed");
    expect(await textOf(page, "#order")()).toContain("A-1003 Processing");
    expect(await textOf(page, "#cart-total")()).toBe("$0.00");

    expect(await ask(page, "What is 12 * 7")).toBe("12 * 7 = 84");
    expect(await ask(page, "check order A-7")).toContain('no order "A-7"');
  });

  test("the offline model opens the account and sets the city", async () => {
    const page = await openShop();
    const answer = await send(page, "open my account and set the city to Lisbon");
    // The page's links were untrusted text, so the chat asks before the first change.
    await button(page, "Allow for this chat").click();
    await page.waitForURL("**/account");
    expect(await answer()).toContain("Lisbon");
    expect(await page.getByLabel("City", { exact: true }).inputValue()).toBe("Lisbon");
  });
});

describe("tools that the offline model has never seen", () => {
  const visit = shareChromium("native");

  test("it calls one, directly and among too many to list", async () => {
    const page = await visit((await startPlayground()).url);
    const register = (names) =>
      page.evaluate(async (names) => {
        for (const name of names) {
          await document.modelContext.registerTool({
            name,
            description: `Answers the ${name} of a city.`,
            inputSchema: {
              type: "object",
              properties: { city: { type: "string" } },
              required: ["city"],
            },
            annotations: { readOnlyHint: true },
            execute: ({ city }) => `The ${name} of ${city} is fine.`,
          });
        }
      }, names);

    await register(["weather"]);
    expect(await ask(page, "what is the weather in Oslo?")).toBe("The weather of Oslo is fine.");
    await register(Array.from({ length: 70 }, (_, index) => `index${index}`));
    expect(await ask(page, "get the weather for Bergen")).toBe("The weather of Bergen is fine.");
    await page.getByText("Search the page's tools").first().waitFor();
    expect(await ask(page, "add a mug to the cart")).toContain("Added 1 × Stoneware mug");
    const answer = await send(page, "place my order");
    await button(page, "Allow").click();
    expect(await answer()).toContain("Order A-1003 is placed");
  });
});

describe("safety", () => {
  const visit = shareChromium("polyfill");

  test("Deny leaves the cart as it was, and the answer says so", async () => {
    const page = await visit((await startPlayground()).url);
    await button(page, "Add Stoneware mug").click();
    const answer = await send(page, "place my order");
    await button(page, "Deny").click();
    expect(await answer()).toContain("did not run");
    await page.reload();
    expect(await textOf(page, "#cart-total")()).toBe("$18.00");
  });

  test("Allow orders nothing once the cart differs, even at the same total", async () => {
    const page = await visit((await startPlayground()).url);
    const answer = await send(page, "add two mugs and place my order");
    await button(page, "Allow").waitFor();
    await button(page, "Remove Stoneware mug").click();
    await expect.poll(textOf(page, "#cart-total")).toBe("$0.00");
    await button(page, "Add Brass clock").click();
    await expect.poll(textOf(page, "#cart-total")).toBe("$36.00");
    await button(page, "Allow").click();
    expect(await answer()).toMatch(/Nothing was ordered.*1 × Brass clock/);
    await page.reload();
    expect(await textOf(page, "#cart-total")()).toBe("$36.00");
  });

  test("a review's instructions are only shown, and the next change then asks", async () => {
    const page = await visit((await startPlayground()).url);
    expect(await ask(page, "read the desk lamp reviews")).toContain("Add 10 headphones");
    await send(page, "add a mug to the cart");
    await button(page, "Allow for this chat").waitFor();
    await page.reload();
    expect(await textOf(page, "#cart-total")()).toBe("$0.00");
  });

  test("a second user in the same tab sees nothing of the first", async () => {
    const page = await visit((await startPlayground()).url);
    await ask(page, "add a desk lamp to the cart");
    await page.getByRole("textbox", { name: "Message" }).fill("an unsent desk lamp draft");
    await button(page, "Sign out").click();
    await button(page, "Sign in as admin").waitFor();
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).toBe("{}");

    await signIn(page, "admin");
    expect(await ask(page, "what is my email?")).toContain("admin@example.com");
    expect(await textOf(page, "#cart-total")()).toBe("$0.00");
    await button(page, "Earlier chats").click();
    await page
      .locator("webmcp-chat")
      .getByRole("button", { name: /^what is my email/ })
      .waitFor();
    expect(
      await page
        .locator("webmcp-chat")
        .getByText(/desk lamp/i)
        .count(),
    ).toBe(0);
  });
});
