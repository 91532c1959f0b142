import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { readManifest, readPackages } from "../../../../scripts/workspace.mjs";
import { codeBlocks, ROOT } from "../support/manual.ts";
import { createSandbox, shell, TOOLCHAIN } from "./project.fixture.ts";
import { expectQuickStartToWork, QUICK_START } from "./quick-start.fixture.ts";

const INSTALL_MS = 600_000;
const STALE_CHUNK = "dist/chunk-STALE.js";

// The commands are the manual's own.
const [, SERVER_ONLY, WITH_PNPM, FROM_GIT] = codeBlocks("docs/installing.md", "sh");
const WITH_NPM = codeBlocks("README.md", "sh").find((block) => block.includes("tarballs"));
const BESIDE = `${WITH_NPM.split(".tgz ")[1]} @types/node@22 react@19 @modelcontextprotocol/server@2`;

const packages = readPackages().map(({ manifest }) => manifest);
const inUmbrella = (text: string) => text.replaceAll('"@x/', '"@x/webmcp/');

const ENTRIES = JSON.stringify(
  packages.flatMap(({ name, exports }) =>
    Object.keys(exports)
      .filter((subpath) => exports[subpath].endsWith(".js"))
      .map((subpath) => name + subpath.slice(1)),
  ),
);

async function expectEverythingToLoad(app: string, entries: string) {
  await shell(app, `node -e '${entries}.forEach((entry) => require(entry))'`, TOOLCHAIN);
  const version = await shell(app, "node_modules/.bin/webmcp --version", TOOLCHAIN);
  expect(version).toContain(readManifest().version);
}

describe.skipIf(process.platform === "win32")("in an empty app", { timeout: INSTALL_MS }, () => {
  let sandbox;
  beforeAll(async () => {
    sandbox = await createSandbox();
    await shell(
      sandbox.checkout,
      `for package in packages/*; do mkdir $package/dist; touch $package/${STALE_CHUNK}; done
      npm run pack`,
    );
  }, INSTALL_MS);
  afterEach(() => expect(sandbox.asked).toEqual([]));
  afterAll(() => sandbox?.close(), INSTALL_MS);

  test("npm installs the tarballs", async () => {
    const app = sandbox.createApp("with-npm");
    await shell(app, `${WITH_NPM}\nnpm install ${BESIDE}`);
    await expectQuickStartToWork(app);
    await expectEverythingToLoad(app, ENTRIES);
  });

  test("pnpm installs the tarballs", async () => {
    const app = sandbox.createApp("with-pnpm");
    await shell(app, `${WITH_PNPM}\npnpm add ${BESIDE}`, TOOLCHAIN);
    await expectQuickStartToWork(app);
    await expectEverythingToLoad(app, ENTRIES);
  });

  test("npm installs the umbrella from git", async () => {
    const app = sandbox.createApp("from-git");
    await shell(app, `${FROM_GIT} ${BESIDE}`, { npm_config_allow_git: "root" });
    await expectQuickStartToWork(app, inUmbrella(QUICK_START));
    await expectEverythingToLoad(app, inUmbrella(ENTRIES));
  });

  test("the server brings no React, Redis, browser or MCP SDK", async () => {
    const app = sandbox.createApp("server-only");
    await shell(app, SERVER_ONLY);
    const installed = Object.keys(
      JSON.parse(readFileSync(join(app, "package-lock.json"))).packages,
    );
    const heavy = /react|redis|playwright|puppeteer|chromium|modelcontextprotocol|hono|browser/;
    expect(installed.filter((path) => heavy.test(path))).toEqual([]);
    await shell(app, `node -e 'require("@x/webmcp-server/node")'`, TOOLCHAIN);
  });

  test.each(packages)("$name has engines, licences, one build", async ({ name, version }) => {
    const unpacked = sandbox.createApp(name.slice(1).replace("/", "-"));
    await shell(unpacked, `tar xzf "../webmcp/tarballs/\${PWD##*/}-${version}.tgz"`);
    const read = (path) => readFileSync(join(unpacked, "package", path), "utf8");
    expect(JSON.parse(read("package.json")).engines).toEqual(readManifest().engines);
    expect(read("LICENSE")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    expect(() => read(STALE_CHUNK)).toThrow("ENOENT");

    const scripts = globSync("dist/**/*.js", { cwd: join(unpacked, "package") }).map(read);
    const polyfills = scripts.filter((text) => text.includes("disabled by Permissions Policy"));
    expect(polyfills.length > 0).toBe(/webmcp-(browser|scripts)/.test(name));
    for (const text of polyfills) expect(text).toContain("Copyright (c) 2025 mcp-b contributors");
  });
});
