import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

/** `false`, with a notice, on a machine without Redis. CI never skips. */
export const hasRedis = Boolean(process.env.CI) || !spawnSync("redis-server", ["--version"]).error;
if (!hasRedis) console.warn("Skipping the Redis tests: redis-server is not on PATH.");

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startRedis() {
  const port = await freePort();
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""]);
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /Ready to accept/.test(text) && resolve());
    server.on("error", reject).on("exit", () => reject(new Error("redis-server exited.")));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => server.kill() };
}
