// How quickly the page answers, with the CPU slowed four times.
import { serve } from "../../scripts/lib/server.js";
import { button, percentile, phone, report, slowCpu } from "./tools.js";

/** @typedef {import("./tools.js").Page} Page */

const TAPS = 60;
/** Brisk, for a person. */
const PACE_MS = 300;
const FREE = ":not([aria-disabled])";
/** Each game at its largest: its route, the button that starts it, and what to tap next. */
const GAMES = [
  ["Word", "word", "Start game", `.letters button${FREE}`],
  ["Codebreaker", "code", "Play as ADA", ".table:not(:has(.places button:not([data-peg]))) ~ .controls [data-primary], .table:has(.places button:not([data-peg])) ~ .tray .palette button"],
  ["Smileys", "memory", "Start game", `.card[data-look=down]${FREE}`],
  ["Heroes", "memory/heroes", "Start game", `.card[data-look=down]${FREE}`],
  ["Tic-tac-toe", "tictactoe", "Start game", `.board button${FREE}`],
];

/**
 * Taps for real, and waits until the tap's time has been noted.
 * @param {Page} page
 * @param {string} selector
 * @param {number} turn
 */
async function tap(page, selector, turn) {
  const centre = await page.waitForFunction(([selector, turn]) => {
    const targets = document.querySelectorAll(selector);
    const box = targets[(7 * turn) % targets.length]?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, /** @type {const} */ ([selector, turn]));
  const [x, y] = await centre.jsonValue();
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(PACE_MS);
}

/**
 * Times each tap until the page has drawn the next frame: from the click reaching it, and from the finger lifting.
 * @param {Page} page
 * @param {string} name
 * @param {string} target
 * @param {number} [limit]
 */
async function timeTaps(page, name, target, limit) {
  await slowCpu(page, 4);
  await page.evaluate(() => {
    addEventListener("click", ({ timeStamp: lifted }) => {
      const [clicked, { port1, port2 }] = [performance.now(), new MessageChannel()];
      port1.onmessage = () => [clicked, lifted].map((start) => performance.measure("tap", { start }));
      requestAnimationFrame(() => port2.postMessage(0));
    }, true);
  });
  /** @type {number[][]} */
  const times = [];
  while (times.length < TAPS) {
    if (await page.locator(".result").count()) {
      await button(page, "Start new game").click();
      await page.waitForTimeout(PACE_MS);
    }
    await tap(page, target, times.length);
    times.push(await page.evaluate(() => performance.getEntriesByName("tap").slice(-2).map((entry) => entry.duration)));
  }
  const [fromLift, fromClick] = [0, 1].map((index) => times.map((pair) => pair[index]));
  report(`${name}, click to paint, median`, percentile(fromClick, 50), "ms");
  report(`${name}, click to paint, 95th percentile`, percentile(fromClick, 95), "ms", limit);
  report(`${name}, finger to paint, 95th percentile`, percentile(fromLift, 95), "ms");
  await page.close();
}

/** @param {import("./tools.js").Bench} bench */
export async function taps(bench) {
  const [bareSite, barePage] = [await serve("target/bare"), await phone(bench)];
  await barePage.goto(bareSite.url);
  await timeTaps(barePage, "Bare page", "button");
  bareSite.close();
  for (const [name, route, start, target] of GAMES) {
    const page = await phone(bench);
    await page.goto(`${bench.url}#/${route}`);
    await button(page, start).click();
    await timeTaps(page, name, target, 33.4);
  }
}

/**
 * Presses a button and waits for `answer` to be drawn. The browser reports each task of over 50 ms.
 * @param {Page} page
 * @param {string} name
 * @param {string} answer
 * @returns {Promise<[longestTask: number, waited: number]>}
 */
async function ask(page, name, answer) {
  const control = await button(page, name).elementHandle();
  return page.evaluate(async ([control, answer]) => {
    const rest = (/** @type {number} */ ms) => new Promise((next) => setTimeout(next, ms));
    await rest(500);
    let longest = 0;
    new PerformanceObserver((tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
    const began = performance.now();
    /** @type {HTMLElement} */ (control).click();
    while (!document.querySelector(answer)) await rest(10);
    const waited = performance.now() - began;
    await rest(500);
    return [longest, waited];
  }, /** @type {const} */ ([control, answer]));
}

/** @param {import("./tools.js").Bench} bench */
export async function coach(bench) {
  for (const [name, route, start, target] of GAMES) {
    const page = await phone(bench);
    await page.goto(`${bench.url}#/${route}`);
    await button(page, start).click();
    await slowCpu(page, 4);
    const times = [];
    for (let turn = 0; !(await page.locator(".result").count()); turn++) {
      // Six taps make one row of Codebreaker, after which its hint costs the most.
      if (turn === (route === "code" ? 6 : 1)) times.push(await ask(page, "Hint", "[data-testid=hint]"));
      await tap(page, target, turn);
    }
    await page.locator(".shout").waitFor({ state: "detached" });
    times.push(await ask(page, "Review", ".review"));
    report(`${name}, longest long task in a hint or review`, Math.max(...times.map(([blocked]) => blocked)), "ms", 50);
    report(`${name}, longest wait for one`, Math.max(...times.map(([, waited]) => waited)), "ms");
    await page.close();
  }
}
