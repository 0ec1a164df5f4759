import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/browser.js";

// Imitating a GPU takes a sixth of the tests' time.
const args = [...(launchOptions.args ?? []), "--disable-gpu", "--disable-software-rasterizer"];

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  // Tests spend part of their time waiting, so a third keeps two cores busy.
  workers: 3,
  timeout: 90_000,
  reporter: "list",
  // Only the offline tests want the service worker; elsewhere it would hide requests from the tests.
  use: { launchOptions: { ...launchOptions, args }, viewport: { width: 390, height: 780 }, serviceWorkers: "block", actionTimeout: 10_000 },
});
