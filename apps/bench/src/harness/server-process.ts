import { fork } from "node:child_process";
import { once } from "node:events";
import { Pool } from "undici";
import { onCleanup } from "./cleanup.ts";
import type { Question } from "./measured-server.ts";
import { type Load, repeat, type Sample } from "./rounds.ts";

export interface ServerProcess {
  origin: string;
  /** A GET, or with a body a POST of JSON. It rejects unless the status is 2xx. */
  request(path: string, headers?: Record<string, string>, body?: unknown): Promise<string>;
  /** The milliseconds of CPU that the server's process spends on one operation. */
  cpuPer(load: Load, operation: (index: number) => Promise<unknown>): Sample;
  /** Taken after a full garbage collection. */
  memory(): Promise<NodeJS.MemoryUsage>;
}

/** Runs a file that calls `serveMeasured` in a process of its own. */
export async function startServer(file: URL, options: object = {}): Promise<ServerProcess> {
  const child = fork(file, [JSON.stringify(options)], { execArgv: ["--expose-gc"] });
  const exit = once(child, "exit");
  const gone = new AbortController();
  child.once("exit", (code) => gone.abort(`${file.pathname} exited with ${code}.`));

  async function ask<Answer>(question?: Question): Promise<Answer> {
    if (question) child.send(question);
    const [answer] = await once(child, "message", { signal: gone.signal });
    return answer;
  }

  onCleanup(() => {
    if (child.connected) child.disconnect();
    return exit;
  });
  const origin = await ask<string>();
  const pool = new Pool(origin, { headersTimeout: 30_000, bodyTimeout: 30_000 });
  onCleanup(() => pool.destroy());

  return {
    origin,
    async request(path, headers = {}, body = undefined) {
      const response = await pool.request({
        path,
        method: body ? "POST" : "GET",
        headers: body ? { "content-type": "application/json", ...headers } : headers,
        body: body ? JSON.stringify(body) : null,
      });
      const text = await response.body.text();
      if (response.statusCode < 300) return text;
      throw new Error(`${path} answered ${response.statusCode}: ${text}`);
    },
    cpuPer: (load, operation) => async () => {
      const before = await ask<number>("cpu");
      await repeat(load, operation);
      return ((await ask<number>("cpu")) - before) / load.count;
    },
    memory: () => ask("memory"),
  };
}
