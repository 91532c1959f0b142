import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "src/support/ensure-chromium.ts",
    // Each file starts a browser, and a busy two-core machine is slow at that.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
