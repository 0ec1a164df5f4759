// Prints what a first visit downloads up to a dealt word, and what each other page adds. It fails past the first's budget.
import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { gzipped, serve } from "./server.js";

const BUDGET = 250_000;
const OTHER_PAGES = ["daily", "daily/expert", "code", "memory", "memory/heroes", "memory/words", "tictactoe", "lists", "practice", "class", "board", "players", "stats", "settings"];

const browser = await chromium.launch(launchOptions);

/**
 * The service worker's downloads come after the game is playable, so it is kept out.
 * @param {string} route
 * @param {string} [press] A button to press once the page is there.
 * @returns {Promise<[name: string, bytes: number][]>}
 */
async function download(route, press) {
  const site = await serve("dist");
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/${route}`);
  await page.locator("main > :not(h1, style, .loading)").first().waitFor({ state: "attached" });
  if (press) {
    await page.getByRole("button", { name: press }).click();
    await page.waitForLoadState("networkidle");
  }
  await page.close();
  site.close();
  return [...site.sent];
}

/** @param {[string, number][]} files */
const total = (files) => files.reduce((sum, [, bytes]) => sum + bytes, 0);
/** @type {(name: string) => [string, number]} */
const sized = (name) => [name, gzipped(`dist/${name}`).length];
/** @type {(bytes: number, what: string) => void} */
const print = (bytes, what) => console.log(`${(bytes / 1000).toFixed(1).padStart(7)} kB  ${what}`);

// The deal picks a category at random, so the largest stands for it.
const [largest] = readdirSync("dist/words").map((name) => sized(`words/${name}`)).sort((one, other) => other[1] - one[1]);
const fetched = await download("word", "Start game");
// Once a word is dealt, the page fetches the next word's category. Any further one counts.
const dealtAndNext = fetched.filter(([name]) => name.startsWith("words/")).slice(0, 2);
const first = [...fetched.filter((file) => !dealtAndNext.includes(file)), largest];
for (const [name, bytes] of first) print(bytes, name);
print(total(first), `gzipped, of a budget of ${BUDGET / 1000} kB`);
if (total(first) > BUDGET) process.exitCode = 1;

for (const route of OTHER_PAGES) {
  const pieces = (await download(route)).filter(([name]) => name.startsWith("app-") && !first.some(([had]) => had === name));
  print(total(pieces), `more for #/${route}, in ${pieces.length} files`);
}
await browser.close();
