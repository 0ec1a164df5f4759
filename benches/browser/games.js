// How the benchmarks play each game.

/** @typedef {import("./tools.js").Page} Page */

/** Brisk, but slower than a double tap. */
export const PACE_MS = 420;
const FREE = ":not([aria-disabled])";
/** Each game at its largest: its route, the button that starts it, and what to tap next. */
export const GAMES = [
  ["Word", "word", "Start game", `.letters button${FREE}`],
  ["Codebreaker", "code", "Play as ADA", ".frame:not(:has(.places button:not([data-peg]))) .controls [data-primary], .current:has(.places button:not([data-peg])) .palette button"],
  ["Smileys", "memory", "Start game", `.card[data-look=down]${FREE}`],
  ["Heroes", "memory/heroes", "Start game", `.card[data-look=down]${FREE}`],
  ["Tic-tac-toe", "tictactoe", "Start game", `.tile${FREE}`],
];

/**
 * Taps for real, and waits until the tap's time has been noted.
 * @param {Page} page
 * @param {string} selector
 * @param {number} turn
 */
export async function tap(page, selector, turn) {
  const centre = await page.waitForFunction(([selector, turn]) => {
    const targets = document.querySelectorAll(selector);
    const box = targets[(7 * turn) % targets.length]?.getBoundingClientRect();
    // A timed round can end between two taps.
    if (!box && document.querySelector(".result")) return [0, 0];
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, /** @type {const} */ ([selector, turn]));
  const [x, y] = await centre.jsonValue();
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(PACE_MS);
}
