import { beforeAll, describe, expect, test } from "vitest";
import { createCli, WITHOUT_NATIVE } from "./cli.fixture.ts";
import { BARE_POLYFILL, createSite, page, SHOP } from "./site.fixture.ts";

const site = await createSite({
  "/": SHOP,
  "/next": page(`tool("next"); tool("back", () => { history.back(); return "going"; })`),
  "/bare": page(
    `tool("pay", undefined, { annotations: { consequentialHint: true } }); tool("look", undefined, { annotations: { readOnlyHint: true } })`,
    "",
    BARE_POLYFILL,
  ),
  "/accents": page(`tool(
    "order",
    (input) => (input.drink === "café" ? input : { isError: true, content: [{ type: "text", text: "Épuisé." }] }),
    { inputSchema: { type: "object", properties: { drink: { enum: ["café", "thé"] } } } },
  )`),
  "/srcdoc": page("", `<iframe srcdoc='${page(`tool("inner")`)}'></iframe>`),
  "/plain": "<title>Plain</title>",
  "/frames": page(`tool("who", () => "top")`, '<iframe src="/frame"></iframe>'),
  "/frame": page(
    `tool("who", () => "frame"); tool("leave", () => void setTimeout(() => frameElement.remove()))`,
  ),
  "/form": page(
    "",
    `<form toolname="send" tooldescription="Sends." toolautosubmit action="/next"><input name="q"></form>`,
  ),
});

describe.each([
  ["native", {}],
  ["polyfill", WITHOUT_NATIVE],
])("on a %s page", (runtime, env) => {
  const cli = createCli(env);
  const open = (path = "/") => cli.json("open", site.origin + path);
  const state = async () => (await cli.invoke("state")).data.output;
  let opened = {};
  beforeAll(async () => {
    opened = await open();
  });

  test("open announces the tools, and list gives their records", async () => {
    const summary = {
      name: "echo",
      description: "The echo tool.",
      frameId: expect.any(String),
      origin: site.origin,
    };
    expect(opened).toMatchObject({
      success: true,
      error: null,
      data: { title: "Test page", url: `${site.origin}/` },
    });
    expect(opened.data.webmcp).toMatchObject({
      untrusted: true,
      status: "ready",
      toolCount: 9,
      truncated: false,
    });
    expect(opened.data.webmcp.tools[0]).toEqual(summary);

    const { data } = await cli.json("list", "echo");
    expect(data).toEqual({
      experimental: true,
      untrusted: true,
      tools: [
        {
          ...summary,
          inputSchema: expect.objectContaining({ required: ["text"] }),
          annotations: {
            readOnly: false,
            consequential: false,
            untrustedContent: false,
            debugging: false,
          },
          needsConfirmation: false,
        },
      ],
    });
    const code = "Boolean(document.modelContext.__isWebMCPPolyfill)";
    expect((await cli.invoke("run", { code })).data.output).toBe(runtime === "polyfill");
  });

  test("a call answers with its output, and announces nothing new", async () => {
    const { data, exitCode } = await cli.invoke("echo", { text: "héllo 👍" });
    expect(exitCode).toBe(0);
    expect(data).toMatchObject({
      toolName: "echo",
      status: "completed",
      output: { text: "héllo 👍" },
      untrusted: true,
    });
    expect(data).not.toHaveProperty("webmcp");
  });

  test("bad input names the field and runs nothing", async () => {
    const before = await state();
    expect(await cli.invoke("echo", { text: "a", count: "two" })).toMatchObject({
      exitCode: 1,
      code: "webmcp_invalid_input",
      data: { field: "count" },
    });
    expect(await state()).toEqual(before);
  });

  test("a thrown message reaches the agent, without the stack", async () => {
    const failed = await cli.invoke("fail");
    expect(failed).toMatchObject({ exitCode: 1, success: false, data: { status: "failed" } });
    expect(failed.data.error).toMatch(/Out of stock.\nTry the blue one.$/);
    const code = "({ isError: true, content: [{ type: 'text', text: 'No.' }] })";
    expect((await cli.invoke("run", { code })).code).toBe("webmcp_tool_failed");
  });

  test("a consequential tool needs --yes, even when it also says read-only", async () => {
    expect((await cli.json("invoke", "pay", { input: "y\n" })).code).toBe(
      "webmcp_confirmation_required",
    );
    expect((await cli.json("invoke", "state", "--confirm", "all")).code).toBe(
      "webmcp_confirmation_required",
    );
    expect((await cli.json("invoke", "pay", "--yes")).data.output).toEqual({ paid: 1 });
  });

  test("a detached call blocks no other, and its result waits for it", async () => {
    const { invocationId, status } = (await cli.json("invoke", "slow", "--detach")).data;
    expect(status).toBe("pending");
    const result = cli.json("result", invocationId);
    await cli.invoke("release");
    expect((await result).data).toMatchObject({ status: "completed", output: "late" });
    expect((await cli.json("cancel", invocationId)).code).toBe("webmcp_invocation_not_active");
    expect((await cli.json("result", "nothing")).code).toBe("webmcp_invocation_not_found");
  });

  test("cancel signals the tool", async () => {
    const { invocationId } = (await cli.json("invoke", "slow", "--detach")).data;
    expect(await cli.json("cancel", invocationId)).toMatchObject({
      success: true,
      data: { status: "canceled" },
    });
    await expect.poll(state).toMatchObject({ aborted: 1 });
    expect((await cli.json("result", invocationId)).data.status).toBe("canceled");
  });

  test("a timeout says that the outcome is unknown, and the late result can be fetched", async () => {
    const late = await cli.json("invoke", "slow", "--timeout", "50");
    expect(late).toMatchObject({ exitCode: 1, success: false, data: { status: "timed_out" } });
    expect(late.error).toContain("outcome is unknown");
    await cli.invoke("release");
    expect((await cli.json("result", late.data.invocationId)).data.output).toBe("late");
  });

  test("a change of schema alone is announced, once", async () => {
    const register = (schema) => `window.last?.abort(); window.last = new AbortController();
      tool("extra", undefined, { inputSchema: ${schema} }, { signal: last.signal })`;
    const announced = async (code) => {
      const first = (await cli.invoke("run", { code })).data.webmcp;
      await cli.json("list");
      return (await cli.invoke("state")).data.webmcp ?? first;
    };
    expect((await announced(register("{ type: 'object' }"))).toolCount).toBe(10);
    expect((await announced(register("{ type: 'object', required: ['a'] }"))).toolCount).toBe(10);
    expect(await announced("1")).toBeUndefined();
  });

  test("a tool that navigates answers with the next page's tools, and back again", async () => {
    const { data } = await cli.invoke("go", { url: "/next" });
    expect(data).toMatchObject({
      output: "going",
      url: `${site.origin}/next`,
      webmcp: { toolCount: 2 },
    });
    await cli.invoke("back");
    expect(await cli.names("echo", "--wait")).toEqual(["echo"]);
    expect((await cli.invoke("echo", { text: "again" })).data.output).toEqual({ text: "again" });
    expect(await cli.names()).not.toContain("next");
  });

  test.each(["origin", "otherOrigin"])(
    "a navigation in mid-call to the %s leaves the outcome unknown",
    async (to) => {
      await open();
      const cut = await cli.invoke("go", { url: `${site[to]}/plain`, hang: true });
      expect(cut).toMatchObject({
        exitCode: 1,
        code: "webmcp_context_changed",
        data: { outcomeUnknown: true },
      });
      expect(cut.error).toContain("outcome is unknown");
      expect(cut.data.webmcp).toMatchObject({ status: "ready", available: false, tools: [] });
      expect((await open("/plain")).data).not.toHaveProperty("webmcp");
    },
  );

  test("equal names in two frames are told apart by --frame", async () => {
    await open("/frames");
    const ambiguous = await cli.invoke("who");
    expect(ambiguous.code).toBe("webmcp_ambiguous_tool");
    const answers = [];
    for (const { frameId } of ambiguous.data.candidates) {
      answers.push((await cli.invoke("who", {}, "--frame", frameId)).data.output);
    }
    expect(answers).toEqual(["top", "frame"]);
    await cli.invoke("leave");
    await expect.poll(() => cli.names()).toEqual(["who"]);
  });

  test("letters such as é cost a tool neither its schema nor its output", async () => {
    await open("/accents");
    expect((await cli.json("list")).data.tools[0].inputSchema.properties.drink.enum).toEqual([
      "café",
      "thé",
    ]);
    expect((await cli.invoke("order", { drink: "cola" })).code).toBe("webmcp_invalid_input");
    expect((await cli.invoke("order", { drink: "café" })).data.output).toEqual({ drink: "café" });
    expect((await cli.invoke("order", { drink: "thé" })).error).toBe("Épuisé.");
  });

  test("a srcdoc frame has its page's origin", async () => {
    await open("/srcdoc");
    expect((await cli.json("list", "--wait")).data.tools).toMatchObject([
      { name: "inner", origin: site.origin },
    ]);
  });

  test("a form needs a confirmation, because it may submit", async () => {
    await open("/form");
    expect((await cli.invoke("send", { q: "a" })).code).toBe("webmcp_confirmation_required");
    await cli.invoke("send", { q: "b" }, "--yes");
    await expect.poll(() => site.requests.join()).toContain("/next?q=b");
    expect(site.requests.join()).not.toContain("q=a");
  });

  test("a polyfill that drops the hint does not drop the confirmation", async () => {
    await open("/bare");
    expect((await cli.invoke("pay")).code).toBe("webmcp_confirmation_required");
    expect((await cli.invoke("look")).data.output).toBe("look");
  });

  test("--no-webmcp and WEBMCP_DISABLE leave the list empty", async () => {
    await open();
    expect(await cli.names("--no-webmcp")).toEqual([]);
    expect(await cli.names({ env: { WEBMCP_DISABLE: "1" } })).toEqual([]);
    expect((await cli.json("open", site.origin, "--no-webmcp")).data.webmcp.tools).toEqual([]);
    expect((await cli.invoke("state")).code).toBe("webmcp_tool_not_found");
    await cli.json("close");
  });
});
