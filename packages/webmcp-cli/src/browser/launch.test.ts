import { expect, test } from "vitest";
import { launchArguments } from "./launch.ts";

test("the sandbox stays on, except as root", () => {
  const options = { env: {}, webMcp: true };
  expect(launchArguments(options, "profile", false)).not.toContain("--no-sandbox");
  expect(launchArguments(options, "profile", true)).toContain("--no-sandbox");
});
