import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // These tests mostly wait, so they need no core left free.
    maxWorkers: "100%",
    globalSetup: "test/support/globalSetup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
