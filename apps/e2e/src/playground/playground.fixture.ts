import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { startServerProcess } from "../support/server-process.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

export const MAIN = join(import.meta.dirname, "../../../playground/dist/main.js");

/** The built app as a process, until the test ends. It sees no API key of the developer's. */
export async function startPlayground(env = {}, args = []) {
  const settings = { PORT: "0", DATA_DIR: temporaryFolder(), ...env };
  const { url, kill } = await startServerProcess(MAIN, { args, env: settings });
  const restart = () =>
    kill().then(() => startPlayground({ ...settings, PORT: new URL(url).port }));
  return { url, restart };
}

/** One Chromium for the file or group. Each test fails on a script error or a CSP violation. */
export function shareChromium(runtime) {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium(runtime);
  });
  afterAll(() => browser.close());

  return async function visit(url, role = "shopper") {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    const page = await context.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) problems.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    await page.goto(url);
    await signIn(page, role);
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textOf = (page, selector) => () => page.locator(selector).textContent();
const answers = (page) => page.locator("webmcp-chat [part~=assistant]");

export async function signIn(page, role) {
  await button(page, `Sign in as ${role}`).click();
  await page.waitForURL("**/webmcp/playground");
}

/** Sends a message, and gives a function that waits for the answer to it. */
export async function send(page, message) {
  if (!(await page.locator("webmcp-chat").evaluate((chat) => chat.open))) {
    await button(page, "Open chat").click();
  }
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill(message);
  await box.press("Enter");
  await page.locator("webmcp-chat [part~=user]").getByText(message).last().waitFor();
  const before = await page.locator("webmcp-chat").evaluate((chat) => {
    const parts = [...chat.shadowRoot.querySelectorAll("[part~=user], [part~=assistant]")];
    const asked = parts.findLastIndex((part) => part.part.contains("user"));
    return parts.slice(0, asked).filter((part) => part.part.contains("assistant")).length;
  });
  return async () => {
    await answers(page).nth(before).waitFor();
    await button(page, "Stop").waitFor({ state: "hidden" });
    return answers(page).nth(before).innerText();
  };
}

export async function ask(page, message) {
  return (await send(page, message))();
}

/** Ticks or clears the admin's boxes by their labels, the first of each, and saves. */
export async function changeSettings(page, boxes) {
  await page.getByRole("link", { name: "Admin", exact: true }).click();
  for (const [label, checked] of Object.entries(boxes)) {
    await page.getByLabel(label, { exact: true }).first().setChecked(checked);
  }
  await button(page, "Save settings").click();
  await page.getByText("Saved.").waitFor();
  await page.getByRole("link", { name: "Shop", exact: true }).click();
  await page.waitForURL("**/webmcp/playground");
}
