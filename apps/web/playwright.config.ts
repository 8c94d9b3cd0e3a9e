import { defineConfig } from "@playwright/test";
import { findChromium } from "./test/chromium.ts";

const chromium = findChromium();

export default defineConfig({
  testDir: "test",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  globalSetup: "./test/globalSetup.ts",
  use: {
    reducedMotion: "reduce",
    // Each test would fetch the whole site. The offline tests allow them.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromium,
      args: [
        "--disable-background-networking",
        // Loopback under a name that is no secure context, as on a home network.
        "--host-resolver-rules=MAP home.test 127.0.0.1",
      ],
    },
  },
});
