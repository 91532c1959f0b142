import { once } from "node:events";
import { get } from "node:http";
import { createRequire } from "node:module";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, RUNTIMES } from "../support/chromium.ts";
import { startServerProcess } from "../support/server-process.ts";

// No other variable, so that a developer's API key does not replace the offline model.
const { url: origin } = await startServerProcess(
  createRequire(import.meta.url).resolve("@x/react-demo/main"),
  { env: { PORT: "0" }, until: afterAll },
);

test("only loopback names are served", async () => {
  const [response] = await once(get(origin, { headers: { host: "other.example" } }), "response");
  expect(response.resume().statusCode).toBe(403);
});

describe.each(RUNTIMES)("%s", (runtime) => {
  async function signIn() {
    const browser = await launchChromium(runtime);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
    await page.goto(origin);
    await page.evaluate(() => {
      window.isFirstDocument = true;
    });
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await press("Sign in");
    await press("Open chat");
    const say = async (text) => {
      await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await page.keyboard.press("Enter");
    };
    const tools = () =>
      page.evaluate(async () => (await document.modelContext.getTools()).map(({ name }) => name));
    return { page, problems, press, say, tools };
  }

  test("the chat runs a route's tools and the server's, and asks before deleting", async () => {
    const { page, problems, press, say, tools } = await signIn();
    const task = (name) => page.getByRole("checkbox", { name });

    await say('Add the task "Buy stamps"');
    await task("Buy stamps").waitFor();
    await say("Mark task T-1 as done");
    await expect.poll(() => task("Renew the passport").isChecked()).toBe(true);
    await say("What is my progress?");
    await page.getByText("Check progress").waitFor();

    await say("Delete the finished tasks");
    await page.getByRole("button", { name: "Allow", exact: true }).waitFor();
    expect(await task("Book the train").count()).toBe(1);
    await press("Allow");
    await task("Book the train").waitFor({ state: "detached" });
    await expect.poll(tools).not.toContain("tasks.delete_finished");
    expect(problems).toEqual([]);
  });

  test("a turn crosses routes and fills a controlled form, and sign-out takes all away", async () => {
    const { page, problems, press, say, tools } = await signIn();
    await say("Open my profile and set the city to Lisbon");
    await press("Allow for this chat");
    await page.getByText("Unsaved changes").waitFor();
    expect(await page.getByRole("textbox", { name: "City" }).inputValue()).toBe("Lisbon");
    expect(await tools()).toEqual(expect.arrayContaining(["profile.save", "progress.get"]));
    expect(await tools()).not.toContain("tasks.add");

    await press("Sign out");
    await expect.poll(tools).toEqual([]);
    await page.getByRole("textbox", { name: "Message" }).waitFor({ state: "hidden" });
    expect(await page.evaluate(() => window.isFirstDocument)).toBe(true);
    expect(problems).toEqual([]);
  });
});
