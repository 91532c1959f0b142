import { expect, test, vi } from "vitest";
import { isToolError } from "./tool-error.ts";

test("a ToolError from another copy of the package is recognised, and a look-alike is not", async () => {
  vi.resetModules();
  const copy = await import("./tool-error.ts");
  expect(copy.isToolError).not.toBe(isToolError);
  expect(isToolError(new copy.ToolError("No such order."))).toBe(true);
  expect(isToolError(Object.assign(new Error("secret"), { name: "ToolError" }))).toBe(false);
});
