import { type ForkOptions, fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

interface Options extends ForkOptions {
  args?: string[];
  /** The hook that ends it: `afterAll` for a server that a whole file shares. */
  until?: (kill: () => Promise<void>) => void;
}

/** Runs a Node program until the test ends, and waits for the address that it prints. */
export async function startServerProcess(file: string | URL, options: Options = {}) {
  const { args = [], until = onTestFinished, ...forkOptions } = options;
  const child = fork(file, args, {
    execArgv: ["--no-warnings"],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    ...forkOptions,
  });
  const exited = once(child, "exit");
  async function kill() {
    child.kill("SIGKILL");
    await exited;
  }
  until(kill);
  for await (const line of createInterface(child.stdout)) {
    const url = /http:[^\s"]+/.exec(line)?.[0];
    if (url) return { url, kill };
  }
  throw new Error(`${file} ended without printing its address.`);
}
