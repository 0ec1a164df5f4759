// What a player sees before the app arrives, and if it ever breaks.
import { PNG } from "pngjs";
import { expect, test } from "./app.js";
import { wordSave, wrap } from "./formats.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Opens the page with its WebAssembly held back, and returns the way to let it through. */
async function holdApp(app, route = "") {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await app.page.route("**/*.wasm", (request) => released.then(() => request.continue()));
  await app.page.goto(app.url + route, { waitUntil: "domcontentloaded" });
  return release;
}

for (const [width, height, colorScheme] of [[390, 780, "light"], [1366, 768, "dark"], [320, 568, "dark"], [740, 360, "light"]]) {
  test(`the still is the app's first screen, pixel for pixel, at ${width}×${height} in ${colorScheme}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const release = await holdApp(app);
    const picture = async () => PNG.sync.read(await page.screenshot({ style: "footer * { visibility: hidden }" })).data;
    await expect(page.getByRole("button")).toHaveCount(0);
    const still = await picture();
    release();
    await app.ready();
    const live = await picture();
    // Edges may be smoothed a shade differently.
    expect(still.filter((value, index) => Math.abs(value - live[index]) > 32).length).toBe(0);
  });
}

test("the still has the chosen theme, and shows no word game on the way to another page", async ({ app, page }) => {
  await page.addInitScript((settings) => localStorage.setItem("guesswork.settings", settings), wrap("theme=dark"));
  await holdApp(app, "#/tictactoe");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 21, 42)");
  await expect(page.getByText("Guesswork", { exact: true })).toBeVisible();
  await expect(page.getByText("Chances left")).toBeHidden();
});

test("the app starts from a server that does not know WebAssembly's media type", async ({ app, page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }));
  await app.open("#/", { "word.round": wordSave("banana", "A") });
  await expect(app.word).toHaveText("_A_A_A");
  expect(app.problems.splice(0).filter((problem) => !problem.includes("application/wasm"))).toEqual([]);
});

test("the policy runs no script but the app's own", async ({ app, page }) => {
  await app.open();
  const blocked = await page.evaluate(() => {
    const violation = new Promise((seen) => addEventListener("securitypolicyviolation", (event) => seen(event.violatedDirective)));
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return violation;
  });
  expect([blocked, await page.evaluate(() => window.ran)]).toEqual(["script-src-elem", undefined]);
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).toMatch(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+;[^*]*$/);
  expect(app.problems.splice(0)).toEqual([expect.stringContaining("Content Security Policy")]);
});

test("a real panic shows a plain message, and a reload finds the round whole", async ({ app, page }) => {
  await app.open("#/", { "word.round": wordSave("banana", "A") });
  await app.type("n");
  // Leptos unwraps this call, so the next element that it makes panics.
  await page.evaluate(() => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("No more elements");
    };
  });
  await app.press("Rules");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  await app.expectAccessible();
  expect(app.problems.splice(0).join()).toContain("panicked");
  await app.press("Reload");
  await expect(app.word).toHaveText("_ANANA");
});
