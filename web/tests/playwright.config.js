import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    permissions: ["clipboard-read", "clipboard-write"],
    // Requests that a service worker answers cannot be intercepted. The offline tests turn it on.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
