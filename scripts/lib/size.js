// Prints what a first visit downloads, up to a playable word game, and fails past the budget.
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./server.js";

const BUDGET = 250_000;

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
// The service worker's downloads come after the game is playable.
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(site.url);
await page.getByRole("button", { name: "Start game" }).click();
await page.waitForLoadState("networkidle");
await browser.close();
site.close();

const total = [...site.sent.values()].reduce((sum, bytes) => sum + bytes, 0);
for (const [name, bytes] of site.sent) console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${name}`);
console.log(`${(total / 1000).toFixed(1).padStart(7)} kB  gzipped, of a budget of ${BUDGET / 1000} kB`);
if (total > BUDGET) process.exitCode = 1;
