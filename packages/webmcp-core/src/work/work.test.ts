import { expect, it } from "vitest";
import { coalesce } from "./coalesce.ts";
import { createQueue } from "./queue.ts";

it("starts queued work when the work before it has ended, also after a failure", async () => {
  const inTurn = createQueue();
  const first = Promise.withResolvers();
  const started = [];
  const failing = inTurn(() => started.push("first") && first.promise);
  const second = inTurn(async () => started.push("second"));
  await expect.poll(() => started).toEqual(["first"]);
  first.reject(new Error("No."));
  await expect(failing).rejects.toThrow("No.");
  expect(await second).toBe(2);
});

it("runs once more for any number of calls during a run", async () => {
  let runs = 0;
  const refresh = coalesce(async () => void runs++);
  await Promise.all([refresh(), refresh(), refresh()]);
  expect(runs).toBe(2);
  await refresh();
  expect(runs).toBe(3);
});
