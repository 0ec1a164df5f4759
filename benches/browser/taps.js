// How quickly the page answers a tap, with the CPU slowed four times.
import { serve } from "../../scripts/lib/server.js";
import { GAMES, PACE_MS, tap } from "./games.js";
import { button, percentile, phone, report, slowCpu } from "./tools.js";

/** @typedef {import("./tools.js").Page} Page */

const TAPS = 60;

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
