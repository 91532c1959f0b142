import { describe, expect, onTestFinished, test } from "vitest";
import {
  hasRedis,
  startRedis,
} from "../../../../packages/chat-agent/src/store/redis-server.fixture.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";
import {
  ask,
  button,
  changeSettings,
  send,
  shareChromium,
  startPlayground,
  textOf,
} from "./playground.fixture.ts";

const visit = shareChromium("polyfill");

test("a restart keeps the sign-in, the settings, the cart and a waiting approval", async () => {
  const playground = await startPlayground();
  const page = await visit(playground.url, "admin");
  await changeSettings(page, { calculator: false });
  const answer = await send(page, "add a mug and place my order");
  await button(page, "Allow").waitFor();

  // No reload: the page's tokens have to hold too.
  const restarted = await playground.restart();
  await button(page, "Allow").click();
  expect(await answer()).toContain("Order A-1002 is placed");

  await restarted.restart();
  await page.goto(`${playground.url}/orders`);
  expect(await textOf(page, "tbody")()).toMatch(/A-1002.*Stoneware mug/);
  expect(await page.evaluate(() => window.webMcp.ready)).not.toContain("calculator");
});

describe.runIf(hasRedis)("two processes on one Redis and one DATA_DIR", () => {
  test("serve one user's turn between them", async () => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const env = { REDIS_URL: redis.url, DATA_DIR: temporaryFolder() };
    const [first, second] = await Promise.all([startPlayground(env), startPlayground(env)]);
    const page = await visit(first.url);
    await send(page, "add a desk lamp and place my order");
    await button(page, "Allow").waitFor();

    await page.goto(second.url);
    expect(await textOf(page, "#cart-total")()).toBe("$49.00");
    await button(page, "Open chat").click();
    await button(page, "Earlier chats").click();
    await page
      .locator("webmcp-chat")
      .getByRole("button", { name: /^add a desk lamp/ })
      .click();
    await button(page, "Deny").click();
    await page.locator("webmcp-chat").getByText("was refused").waitFor();
    await button(page, "Place order").click();
    await expect.poll(textOf(page, "#order")).toContain("A-1003");

    await page.goto(first.url);
    await page.locator("webmcp-chat").getByText("was refused").waitFor();
    expect(await ask(page, "check order A-1003")).toContain("Desk lamp");
  });
});
