import { exec } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { readManifest } from "../../../../scripts/workspace.mjs";
import { ROOT } from "../support/manual.ts";
import { serve } from "../support/serve.ts";

const [SCOPE] = readManifest().name.split("/");

// A user's shell: without what npm, pnpm and vitest have set, or the Node that the root borrows.
const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(p?npm_(?!config_registry)|NODE_(ENV|PATH)|GIT_DIR)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !/node_modules.\.bin/.test(folder))
    .join(delimiter),
  // What has not changed since the checkout's own build is not built again.
  TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(ROOT, ".turbo/cache"),
  npm_config_audit: "false",
};

/** For commands that need pnpm, or a Node that the packages run on. */
export const TOOLCHAIN = { PATH: process.env.PATH };

/** Runs shell commands up to the first failure, which it reports with their output. */
export async function shell(cwd: string, commands: string, env = {}): Promise<string> {
  const options = { cwd, env: { ...USER_ENV, ...env } };
  const { stdout } = await promisify(exec)(`set -e\n${commands}`, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/**
 * A folder outside the checkout, with a fresh clone of the working tree as `webmcp`. In it, our
 * scope points at a registry that has nothing and notes what it is asked.
 */
export async function createSandbox() {
  const folder = mkdtempSync(join(tmpdir(), "webmcp-install-"));
  const asked: string[] = [];
  const registry = await serve((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });

  function createFolder(name: string) {
    const path = join(folder, name);
    mkdirSync(path);
    writeFileSync(join(path, ".npmrc"), `${SCOPE}:registry=${registry.origin}/\n`);
    return path;
  }

  const checkout = createFolder("webmcp");
  await shell(
    checkout,
    `git init -q
    git --work-tree="$ROOT" add -A
    git checkout-index -a
    git add -A
    git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -nqm Test`,
    { ROOT },
  );

  return {
    checkout,
    asked,
    createApp(name: string) {
      const app = createFolder(name);
      writeFileSync(join(app, "package.json"), "{}\n");
      return app;
    },
    close() {
      registry.close();
      rmSync(folder, { recursive: true });
    },
  };
}
