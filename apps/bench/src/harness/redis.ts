import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onCleanup } from "./cleanup.ts";
import { temporaryFolder } from "./temporary-folder.ts";

/** Starts a Redis of our own and gives its socket's path, or nothing where it is not installed. */
export async function startRedis(): Promise<string | undefined> {
  const path = join(temporaryFolder(), "redis.sock");
  const redis = spawn("redis-server", ["--port", "0", "--unixsocket", path, "--save", ""]);
  try {
    await once(redis, "spawn");
  } catch {
    console.warn("There is no redis-server, so Redis is left out.");
    return undefined;
  }
  onCleanup(() => redis.kill() && once(redis, "exit"));
  for await (const line of createInterface(redis.stdout)) {
    if (/ready to accept/i.test(line)) return path;
  }
  throw new Error("redis-server ended before it was ready.");
}
