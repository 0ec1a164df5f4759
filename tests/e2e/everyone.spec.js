// Every screen of every page, for every kind of player and screen.
import { expect, test } from "./app.js";
import { wins } from "./keyboard-player.js";
import { gameTours, sheetTours } from "./tours.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [name, tour] of Object.entries({ ...gameTours, ...sheetTours })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing in ${name}, ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      await tour(app, () => app.expectAccessible());
    });
  }

  // 683×384 is a laptop at 200% zoom.
  for (const [width, height, forcedColors] of [[320, 568], [740, 360], [683, 384], [390, 780, "active"]]) {
    test(`${name} holds at ${width}×${height}${forcedColors ? " in forced colours" : ""}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ forcedColors });
      await tour(app, async () => expect((await app.overflow())[0]).toBe(0));
    });
  }
}

for (const [name, tour] of Object.entries(gameTours)) {
  for (const [width, height] of [[390, 780], [1366, 768]]) {
    test(`${name} fits ${width}×${height} without scrolling`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await tour(app, async () => expect(await app.overflow()).toEqual([0, 0]));
    });
  }
}

for (const [name, win] of Object.entries(wins)) {
  test(`${name} is won by keyboard, from what roles, names and the live region say`, async ({ app }) => {
    await app.open("#/about");
    await win(app);
  });
}
