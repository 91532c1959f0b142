import type { AddressInfo, Server } from "node:net";

const ANSWERS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  async memory() {
    await globalThis.gc?.({ type: "major", execution: "async", flavor: "last-resort" });
    return process.memoryUsage();
  },
};

export type Question = keyof typeof ANSWERS;

/** What `startServer` was given. */
export function serverOptions<Options>(): Options {
  return JSON.parse(process.argv[2] ?? "{}");
}

/** Listens on loopback, tells the harness what this process costs, and ends with the harness. */
export function serveMeasured(server: Server): void {
  server.listen(0, "127.0.0.1", () => {
    process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  });
  process.on("message", async (question: Question) => process.send?.(await ANSWERS[question]()));
  process.on("disconnect", () => process.exit());
}
