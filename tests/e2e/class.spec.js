// The teacher's table.
import { expect, test } from "./app.js";
import { handIn } from "./formats.js";

const LIST = ["0\tPets\ten", "cat\t", "dog\t"];
const rows = (app) => app.page.getByRole("table", { name: "Results" }).locator("tbody tr");

async function paste(app, ...lines) {
  await app.page.getByRole("textbox", { name: "Paste results" }).fill(lines.join("\n"));
  await app.press("Add results");
}

test("a damaged link is named and the others are added, and a later try is shown as one", async ({ app }) => {
  await app.open("#/class");
  const ada = { token: 1, name: "<b>Ada</b>" };
  await paste(app, handIn(LIST, ada, ["|kat", "|"]), `Bo: ${handIn(LIST, { token: 2, name: "Bo" }, ["", ""]).slice(0, -6)}`, handIn(LIST, { ...ada, run: 2, number: 2 }, ["", "|dig"]));
  await expect(app.page.getByRole("alert")).toContainText(/Line 2, “Bo: .*cut short/);
  await expect(rows(app)).toHaveText(["<b>Ada</b>1/2 Test, try 2✓dig"]);
  await app.choose("Try", "The first");
  await expect(rows(app)).toHaveText(["<b>Ada</b>0/2 Testkat(skipped)"]);
});

test("the choice of the first try holds when more results come, and after a reload", async ({ app }) => {
  await app.open("#/class");
  const ada = { token: 1, name: "Ada" };
  await paste(app, handIn(LIST, ada, ["|kat", ""]), handIn(LIST, { ...ada, run: 2, number: 2 }, ["", ""]));
  await app.choose("Try", "The first");
  await paste(app, handIn(LIST, { token: 2, name: "Bo" }, ["", ""]));
  await expect(rows(app)).toHaveText(["Ada1/2 Testkat✓", "Bo2/2 Test✓✓"]);
  await app.reload();
  await expect(rows(app)).toHaveText(["Ada1/2 Testkat✓", "Bo2/2 Test✓✓"]);
});

test("an inbox that mixes two lists gives each table its own pupils", async ({ app }) => {
  await app.open("#/class");
  const birds = ["0\tBirds\ten", "owl\t"];
  const [ada, bo] = [{ token: 1, name: "Ada", day: "2026-03-06" }, { token: 2, name: "Bo", day: "2026-03-06" }];
  await paste(app, handIn(birds, ada, ["|oul"]), handIn(LIST, bo, ["|kat", ""]), handIn(birds, bo, [""]));
  await app.reload();
  await app.choose("List", "Birds, 1 word, 6 March");
  await expect(rows(app)).toHaveText(["Ada0/1 Testoul", "Bo1/1 Test✓"]);
  await app.choose("List", "Pets, 2 words, 6 March");
  await expect(rows(app)).toHaveText(["Bo1/2 Testkat✓"]);
});

test("a list that was mended after it went out leads to its other table, whose pupils are not missing", async ({ app, page }) => {
  await app.open("#/class");
  await paste(app, handIn([...LIST, "rabit\t"], { token: 1, name: "Dan" }, ["", "", ""]), handIn([...LIST, "rabbit\t"], { token: 2, name: "Chloé" }, ["", "", ""]));
  await app.press("Add a register");
  await page.getByRole("textbox", { name: "Names" }).fill("Chloe Martin\nDan Reed\nBo");
  await app.press("Save register");
  await expect(page.getByRole("region", { name: "Not handed in" }).getByRole("paragraph")).toHaveText("Bo");
  await expect(rows(app).getByRole("button")).toHaveText(["Chloé"]);
  await app.press("Show them");
  await expect(rows(app).getByRole("button")).toHaveText(["Dan"]);
});

test("namesakes are told apart or merged, and a register shows who has not handed in", async ({ app, page }) => {
  await app.open("#/class");
  await paste(app, handIn(LIST, { token: 1, name: "Sam" }, ["", ""]), handIn(LIST, { token: 2, name: "Sam", run: 2 }, ["|kat", ""]));
  await app.press("Sam (2)");
  await app.press("Merge them");
  await expect(rows(app)).toHaveText([/^Sam1\/2 Test, try 2/]);
  await app.press("Undo");
  await app.press("Sam (2)");
  await page.getByRole("textbox", { name: "Name in the table" }).fill("Sam Reed");
  await app.press("Rename");
  await app.press("Add a register");
  await page.getByRole("textbox", { name: "Names" }).fill("Bell, Sam\nLovelace, Ada\nReed, Sam");
  await app.press("Save register");
  await app.reload();
  await expect(rows(app).getByRole("button")).toHaveText(["Sam", "Sam Reed"]);
  await expect(page.getByRole("region", { name: "Not handed in" }).getByRole("paragraph")).toHaveText("Lovelace, Ada");
});

test("each list has a table, which prints alone and can be removed with undo", async ({ app, page }) => {
  await app.open("#/class");
  await paste(app, handIn(["0\tBirds\ten", "owl\t"], { token: 1, name: "Ada", day: "2026-03-06" }, ["|oul"]), handIn(LIST, { token: 1, name: "Ada" }, ["", ""]));
  await app.choose("List", "Birds, 1 word, 6 March");
  await app.press("Remove these results");
  await expect(app.heading("Pets")).toBeVisible();
  await app.press("Undo");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(app.text("oul")).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const hidden of [page.getByRole("navigation"), page.getByRole("textbox"), app.button("Print")]) await expect(hidden).toBeHidden();
});
