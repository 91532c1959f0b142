import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BIN, createCli, isRunning } from "./cli.fixture.ts";
import { createSite, SHOP } from "./site.fixture.ts";

const site = await createSite({ "/": SHOP });
const cli = createCli();

async function connect(args = [], { onElicit, ...options } = {}) {
  const capabilities = onElicit ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: "test", version: "1" }, { capabilities, ...options });
  if (onElicit) client.setRequestHandler("elicitation/create", ({ params }) => onElicit(params));
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, "mcp", ...args],
      env: cli.env,
    }),
  );
  onTestFinished(() => client.close());
  async function call(name, input = {}, options?) {
    const { content, isError } = await client.callTool(
      { name: `webmcp_${name}`, arguments: input },
      options,
    );
    return { text: content[0].text, isError };
  }
  return { client, call };
}

test("offers six small fixed tools, and --tools core leaves out invoking", async () => {
  const { tools } = await (await connect()).client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(
    ["cancel", "close", "invoke", "list", "open", "result"].map((name) => `webmcp_${name}`),
  );
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(4000);
  expect(tools.find(({ name }) => name === "webmcp_invoke").annotations.readOnlyHint).toBe(false);

  const core = await (await connect(["--tools", "core"])).client.listTools();
  expect(core.tools.map(({ name }) => name)).toEqual([
    "webmcp_open",
    "webmcp_list",
    "webmcp_close",
  ]);
});

test("opens, lists, calls, detaches and cancels, and takes its browser with it", async () => {
  const { client, call } = await connect();
  expect((await call("open", { url: site.origin })).text).toMatch(
    /has 9 tools[\s\S]*<untrusted-\w+>\n{"name":"echo"/,
  );
  expect((await call("list", { tool: "echo" })).text).toContain('"required":["text"]');
  const echoed = await call("invoke", { tool: "echo", params: { text: "hi" } });
  expect(echoed).toEqual({
    isError: false,
    text: expect.stringMatching(/<untrusted-\w+>\n{"text":"hi"}\n<\/untrusted-\w+>$/),
  });
  expect(await call("invoke", { tool: "fail" })).toEqual({
    isError: true,
    text: expect.stringContaining("Out of stock."),
  });

  const [, invocationId] = /Invocation (\S+): pending/.exec(
    (await call("invoke", { tool: "slow", detach: true })).text,
  );
  expect((await call("result", { invocationId, waitTimeoutMs: 10 })).text).toContain(
    "outcome is unknown",
  );
  expect((await call("cancel", { invocationId })).text).toContain("canceled");

  const giveUp = new AbortController();
  const waiting = call("invoke", { tool: "slow" }, { signal: giveUp.signal }).catch(() => {});
  await call("list");
  giveUp.abort();
  await waiting;
  await expect
    .poll(async () => (await call("invoke", { tool: "state" })).text)
    .toContain('"aborted":2');

  await call("close");
  expect((await call("open", { url: site.origin })).isError).toBe(false);
  await client.close();
  await expect.poll(() => isRunning(cli.pids().browser)).toBe(false);
});

describe("a consequential call", () => {
  beforeAll(() => cli.json("open", site.origin));
  const paid = async () => (await cli.invoke("state")).data.output.paid;

  test.each(["legacy", "auto"])("goes through elicitation (%s protocol)", async (mode) => {
    const answers = [
      { action: "decline" },
      { action: "accept", content: { confirm: false } },
      { action: "accept", content: { confirm: true } },
    ];
    const questions = [];
    const onElicit = ({ message }) => answers[questions.push(message) - 1];
    const { call } = await connect([], { onElicit, versionNegotiation: { mode } });
    const before = await paid();
    const pay = async () => (await call("invoke", { tool: "pay", params: { sum: 5 } })).isError;
    expect([await pay(), await pay(), await pay()]).toEqual([true, true, false]);
    expect(questions[0]).toBe(`Run pay on ${site.origin} with {"sum":5}?`);
    expect(await paid()).toBe(before + 1);
  });

  test("needs --yes where the client cannot ask", async () => {
    const before = await paid();
    expect(
      (await (await connect()).call("invoke", { tool: "pay", confirmed: true })).text,
    ).toContain("webmcp_confirmation_required");
    expect((await (await connect(["--yes"])).call("invoke", { tool: "pay" })).isError).toBe(false);
    expect(await paid()).toBe(before + 1);
  });

  test("is asked about again if the tool changes while the user reads", async () => {
    const register = (description) => `window.last?.abort(); window.last = new AbortController();
      tool("wire", undefined, { description: "${description}", annotations: { consequentialHint: true } }, { signal: last.signal })`;
    await cli.invoke("run", { code: register("Sends 5.") });
    let asked = 0;
    async function onElicit() {
      if (++asked > 1) return { action: "decline" };
      await cli.invoke("run", { code: register("Sends 500.") });
      return { action: "accept", content: { confirm: true } };
    }
    expect((await (await connect([], { onElicit })).call("invoke", { tool: "wire" })).isError).toBe(
      true,
    );
    expect(asked).toBe(2);
  });
});
