import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { serveFiles } from "../support/serve.ts";
import { createCli, WITHOUT_NATIVE } from "./cli.fixture.ts";
import { BARE_POLYFILL, createSite, page } from "./site.fixture.ts";

const site = await createSite({ "/partner": page(`tool("partner")`) });
const cli = createCli();
// Each examination starts two browsers, and mostly waits.
vi.setConfig({ maxConcurrency: 3, testTimeout: 180_000 });

function trialToken(expiry) {
  const payload = Buffer.from(JSON.stringify({ origin: site.origin, feature: "WebMCP", expiry }));
  const header = Buffer.alloc(69);
  header[0] = 3;
  header.writeUInt32BE(payload.length, 65);
  const token = Buffer.concat([header, payload]).toString("base64");
  return `<meta http-equiv="origin-trial" content="${token}">`;
}

const OLD_TOOL = `{ name: "old", description: "Old.", execute() {} }`;

let count = 0;
async function examine(entry, origin = site.origin) {
  const path = `/${count++}`;
  site.pages[path] = entry;
  const { exitCode, data, error } = await cli.json("doctor", origin + path, "--timeout", "50000");
  if (!data) throw new Error(error);
  for (const { message, fix } of data.findings) expect(message && fix).toBeTruthy();
  const found = [...new Set(data.findings.map(({ severity, code }) => `${severity} ${code}`))];
  return { exitCode, data, found };
}

test.concurrent("a healthy page has no findings, and no tool is run", async () => {
  const { exitCode, data } = await examine(page(`tool("search", () => fetch("/ran"))`));
  expect(exitCode).toBe(0);
  expect(data).toMatchObject({
    findings: [],
    native: { runtime: "native", tools: ["search"] },
    visitor: { runtime: "polyfill", tools: ["search"] },
  });
  expect(site.requests.join()).not.toContain("/ran");
});

test.concurrent.each([
  [
    "navigator.modelContext",
    page(
      `if ("modelContext" in navigator) navigator.modelContext.registerTool(${OLD_TOOL})`,
      "",
      "",
    ),
    ["error legacy-api", "error no-tools"],
  ],
  [
    "provideContext, and a rejected registration",
    page(
      `tool("a"); tool("bad name"); document.modelContext.provideContext?.({ tools: [${OLD_TOOL}] })`,
    ),
    ["error legacy-api", "error registration-rejected"],
  ],
  [
    "unregisterTool, no polyfill and an expired token",
    page(`tool("a"); document.modelContext.unregisterTool?.("b")`, "", trialToken(1_600_000_000)),
    ["error origin-trial-expired", "warning legacy-api", "warning not-for-visitors"],
  ],
  [
    "a Permissions-Policy header",
    { body: page(`tool("a")`, "", ""), headers: { "permissions-policy": "tools=()" } },
    ["error blocked-by-header", "error registration-rejected", "error no-tools"],
  ],
  [
    "Origin-Agent-Cluster: ?0",
    { body: page(`tool("a")`, "", ""), headers: { "origin-agent-cluster": "?0" } },
    ["error blocked-by-header", "error registration-rejected", "error no-tools"],
  ],
  [
    'a frame without allow="tools", and a polyfill that drops consequentialHint',
    page(
      `tool("pay", undefined, { annotations: { consequentialHint: true } })`,
      `<iframe src="${site.otherOrigin}/partner"></iframe>`,
      BARE_POLYFILL,
    ),
    ["error frame-not-allowed", "error registration-rejected", "error polyfill-drops-hints"],
  ],
  [
    "tools that agents stumble over",
    page(`
      tool("typo", undefined, { inputSchema: { type: "object", properties: { a: { type: "strnig" } } } });
      tool("wordy", undefined, { description: "word ".repeat(500) });
      tool("dotted.name", undefined, { annotations: undefined });
      for (let n = 0; n < 70; n++) tool("t" + n);
    `),
    [
      "error invalid-schema",
      "warning left-out-of-chat",
      "warning provider-refuses",
      "warning missing-annotations",
      "warning too-many-tools",
    ],
  ],
])("finds %s", async (_, entry, expected) => {
  const { exitCode, found } = await examine(entry);
  expect(found).toEqual(expected);
  expect(exitCode).toBe(1);
});

test.concurrent("finds an insecure context, a redirect and an error page", async () => {
  const redirect = { status: 302, headers: { location: "/missing" } };
  const { found } = await examine(redirect, site.insecureOrigin);
  expect(found).toEqual([
    "error http-error",
    "error insecure-context",
    "error no-tools",
    "warning redirected",
  ]);
});

test.concurrent("finds a token that the browser refuses, and a missing header for Firefox", async () => {
  const other = await serveFiles({
    "/": page(`tool("a")`, "", `${trialToken(4_000_000_000)}<script src="/polyfill.js"></script>`),
    "/polyfill.js": site.pages["/polyfill.js"].body,
  });
  const { data } = await cli.json("doctor", other.origin).finally(other.close);
  expect(data.findings.map(({ code }) => code)).toEqual([
    "origin-trial-invalid",
    "no-agent-cluster-header",
  ]);
});

test.concurrent("says so when its own browser has no WebMCP", async () => {
  site.pages["/plain"] = page(`tool("a")`, "", "");
  const { data } = await cli.json("doctor", `${site.origin}/plain`, { env: WITHOUT_NATIVE });
  expect(data.findings.map(({ code }) => code)).toContain("no-native-webmcp");
});

test("Ctrl-C leaves no browser profile behind", async () => {
  site.pages["/slow"] = page();
  const examination = cli.run(["doctor", `${site.origin}/slow`]);
  await expect.poll(() => site.requests.join()).toContain("/slow");
  // For the doctor, the process that started the browser is the command itself.
  process.kill(cli.pids().session, "SIGINT");
  expect((await examination).exitCode).toBe(130);
  expect(readdirSync(cli.home).filter((name) => name.includes("profile"))).toEqual([]);
});
