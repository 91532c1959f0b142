import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { compatible } from "../providers/chat-completions.fixture.ts";
import { fakeProvider } from "../providers/fake-provider.fixture.ts";
import { launchChromium } from "../support/chromium.ts";
import { startServerProcess } from "../support/server-process.ts";
import { BIN, createCli } from "./cli.fixture.ts";
import { createSite, SHOP } from "./site.fixture.ts";

const site = await createSite({ "/": SHOP });
const cli = createCli();
const paid = async () => (await cli.invoke("state")).data.output.paid;
beforeAll(() => cli.json("open", site.origin));

/** Searches for the tool that the user named, calls it, and says "Done". */
function nextStep({ body: { messages } }) {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
  const name = turn[0].content;
  const steps = [
    { calls: [{ name: "search_tools", input: { query: name } }] },
    { calls: [{ name: "call_tool", input: { name, arguments: {} } }] },
    { text: "Done\u001b[2J." },
  ];
  return steps[turn.filter(({ role }) => role === "tool").length];
}

describe("chat", () => {
  let model;
  let env;
  beforeEach(async () => {
    model = await fakeProvider(compatible, Array(9).fill(nextStep));
    env = { MODEL_BASE_URL: model.origin, MODEL_NAME: "test", MODEL_API_KEY: "key" };
  });

  test("finds and runs the page's tools on demand, and distrusts what they say", async () => {
    const { stdout, exitCode } = await cli.run(["chat"], { env, input: "state\nstate\n" });
    expect({ stdout, exitCode }).toEqual({ stdout: "Done.\nDone.\n", exitCode: 0 });
    const { tools, results, headers } = model.requests.at(-1);
    expect(headers.authorization).toBe("Bearer key");
    expect(tools.map((tool) => tool.name).sort()).toEqual(["call_tool", "search_tools"]);
    expect(results).toEqual(Array(4).fill(expect.stringContaining("<untrusted-")));
    expect(results[1]).toContain('"paid":0');
  });

  test("takes no piped line for consent, and pays with --yes", async () => {
    expect((await cli.run(["chat"], { env, input: "pay\ny\n" })).stderr).toContain("--yes");
    expect(await paid()).toBe(0);
    await cli.run(["chat", "pay", "--yes"], { env });
    expect(await paid()).toBe(1);
  });

  test.runIf(process.platform === "linux")("asks at a terminal", async () => {
    const before = await paid();
    const command = `"${process.execPath}" "${BIN}" chat pay`;
    const terminal = spawn("script", ["-qec", command, "/dev/null"], {
      env: { ...cli.env, ...env },
    });
    onTestFinished(() => void terminal.kill());
    let screen = "";
    terminal.stdout.on("data", (text) => (screen += text));
    await expect.poll(() => screen).toContain("Run pay on");
    terminal.stdin.write("y\n");
    await expect.poll(() => screen).toContain("Done.");
    expect(await paid()).toBe(before + 1);
  });

  test("says what is missing", async () => {
    expect((await cli.run(["chat"], { env: { MODEL_BASE_URL: "" } })).stderr).toContain(
      "MODEL_BASE_URL",
    );
    expect((await cli.run(["chat", "--session", "empty"], { env })).stderr).toContain(
      "No page is open",
    );
  });
});

describe("dashboard", () => {
  const startDashboard = async () =>
    new URL((await startServerProcess(BIN, { args: ["dashboard", "--json"], env: cli.env })).url);

  test("wants its token, its own host and its own origin", async () => {
    const url = await startDashboard();
    const status = async (address, headers = {}) =>
      (await once(get(address, { headers }), "response"))[0].resume().statusCode;
    expect(url.hostname).toBe("127.0.0.1");
    expect(await status(url)).toBe(200);
    expect(await status(`${url.origin}/tools`)).toBe(401);
    expect(await status(`${url.origin}/tools?token=wrong`)).toBe(401);
    expect(await status(url, { host: `shop.test:${url.port}` })).toBe(403);
    expect(await status(url, { origin: site.origin })).toBe(403);
  });

  test("shows the session's tools live, and runs one after a confirmation", async () => {
    const before = await paid();
    const browser = await launchChromium("polyfill");
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto((await startDashboard()).href);
    await page.getByText("The pay tool.").first().click();
    await page.getByRole("button", { name: /^Run/ }).click();
    expect(await paid()).toBe(before);
    await page.getByRole("button", { name: "Confirm and run" }).click();
    await expect.poll(paid).toBe(before + 1);

    await cli.invoke("run", { code: "tool('fresh')" });
    await page.getByText("The fresh tool.").first().waitFor();
  });
});

test("skills get webmcp-gen prints a workflow whose example works", async () => {
  const { stdout } = await cli.run(["skills", "get", "webmcp-gen"]);
  expect(stdout).toContain("--script tools.js");
  site.pages["/plain"] = "<title>Plain</title>";
  site.pages["/api/products"] = ({ url }) => JSON.stringify([url]);
  await cli.json(
    "open",
    `${site.origin}/plain`,
    "--script",
    cli.file("tools.js", /```js(.*?)```/s.exec(stdout)[1]),
  );
  expect((await cli.invoke("products.search", { query: "lamp" })).data.output).toEqual([
    "/api/products?query=lamp",
  ]);
});
