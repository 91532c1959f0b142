import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** `false`, with a notice, on a machine without Redis. CI never skips. */
export const hasRedis = Boolean(process.env.CI) || !spawnSync("redis-server", ["--version"]).error;
if (!hasRedis) console.warn("Skipping what needs Redis: redis-server is not on PATH.");

/** An empty Redis on a Unix socket, because it cannot pick a free port by itself. */
export async function startRedis() {
  const cwd = mkdtempSync(join(tmpdir(), "webmcp-redis-"));
  const path = join(cwd, "redis.sock");
  const server = spawn("redis-server", ["--port", "0", "--unixsocket", path, "--save", ""], {
    cwd,
  });
  const ended = once(server, "exit").finally(() => rmSync(cwd, { recursive: true }));
  async function stop() {
    server.kill();
    await ended;
  }
  for await (const line of createInterface(server.stdout)) {
    if (/ready to accept/i.test(line)) return { path, url: `unix://${path}`, stop };
  }
  await ended;
  throw new Error("redis-server ended before it was ready.");
}
