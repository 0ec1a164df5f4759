// Whether a hint or a review holds up the page, with the CPU slowed four times.
import { GAMES, tap } from "./games.js";
import { button, phone, report, slowCpu } from "./tools.js";

/** @typedef {import("./tools.js").Page} Page */

/** Each button of a review, and what shows that it has done its work: an element, and how its text begins. */
const REVIEW = [
  ["Review", ".review [data-primary]:focus"],
  ["Next move", ".review h3", "1/"],
  ["Next move", ".review h3", "2/"],
  ["Previous move", ".review h3", "1/"],
  ["Close review", "[data-coach]:focus"],
  ["Review", ".review [data-primary]:focus"],
  ["Next move", ".review h3", "1/"],
  ["Retry from here", ".board:focus"],
];

/**
 * Taps a button for real, and watches until half a second after `answer` is on the page.
 * @param {Page} page
 * @param {string} name
 * @param {string} answer
 * @param {string} [text]
 * @returns {Promise<{name: string, longestTask: number, waited: number}>} The browser reports only tasks of over 50 ms.
 */
async function press(page, name, answer, text = "") {
  const box = await button(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen.`);
  const watching = await page.evaluateHandle(async ([answer, text]) => {
    const rest = (/** @type {number} */ ms) => new Promise((next) => setTimeout(next, ms));
    await rest(500);
    let longestTask = 0;
    const tasks = new PerformanceObserver((long) => (longestTask = Math.max(longestTask, ...long.getEntries().map((task) => task.duration))));
    tasks.observe({ type: "longtask" });
    const watch = async () => {
      await new Promise((clicked) => addEventListener("click", clicked, { capture: true, once: true }));
      const began = performance.now();
      while (!document.querySelector(answer)?.textContent?.startsWith(text)) await rest(20);
      const waited = performance.now() - began;
      await rest(500);
      tasks.disconnect();
      return { longestTask, waited };
    };
    return { done: watch() };
  }, [answer, text]);
  const [figures] = await Promise.all([watching.evaluate(({ done }) => done), page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2)]);
  return { name, ...figures };
}

/** @param {import("./tools.js").Bench} bench */
export async function coach(bench) {
  for (const [game, route, start, target] of GAMES) {
    const page = await phone(bench);
    await page.goto(`${bench.url}#/${route}`);
    await button(page, start).click();
    await slowCpu(page, 4);
    const presses = [];
    for (let turn = 0; !(await page.locator(".result").count()); turn++) {
      // Six taps make one row of Codebreaker, after which its hint costs the most.
      if (turn === (route === "code" ? 6 : 1)) presses.push(await press(page, "Hint", "[data-testid=hint]"));
      await tap(page, target, turn);
    }
    await page.locator(".shout").waitFor({ state: "detached" });
    for (const [name, answer, text] of REVIEW) presses.push(await press(page, name, answer, text));
    const blocked = presses.filter(({ longestTask }) => longestTask > 0);
    for (const { name, longestTask } of blocked) report(`${game}, longest task after ${name}`, longestTask, "ms");
    report(`${game}, presses with a task of over 50 ms`, blocked.length, `of ${presses.length}`, 0);
    report(`${game}, longest wait for an answer`, Math.max(...presses.map(({ waited }) => waited)), "ms");
    await page.close();
  }
}
