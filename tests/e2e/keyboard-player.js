// Wins each game as a screen-reader user could: by keys, roles, names and the live region, and never by storage.
import { expect } from "./app.js";

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

async function tabTo(app, control) {
  await control.waitFor();
  for (let presses = 0; presses < 40 && !(await hasFocus(control)); presses++) await app.type(["Tab"]);
  await expect(control).toBeFocused();
}

async function activate(app, name, role = "button") {
  await tabTo(app, app.page.getByRole(role, { name, exact: typeof name === "string" }));
  await app.type(["Enter"]);
}

/** Follows a link, and waits for its page. */
async function follow(app, name, title) {
  await activate(app, name, "link");
  await expect(app.page).toHaveTitle(new RegExp(`^${title}`));
}

/** Asks for a hint, and returns what `pattern` captures of it. */
async function hint(app, pattern) {
  await activate(app, "Hint");
  await expect(app.spoken).toHaveText(/^Try /);
  return (await app.spoken.textContent()).match(pattern).slice(1);
}

const isOver = async (app) => (await app.button("Review").count()) > 0;

/** Plays rounds until one is won, since even the best play can lose. */
async function untilWon(app, heading, round) {
  for (let rounds = 0; rounds < 12; rounds++) {
    await round();
    if (await app.heading(heading).count()) return;
  }
  throw new Error(`No ${heading} in 12 rounds`);
}

async function matchCards(app) {
  const cards = app.page.getByRole("group", { name: "Cards" }).getByRole("button");
  await expect(cards.first()).toBeEnabled({ timeout: 10_000 });
  await tabTo(app, cards.first());
  const [count, seen] = [await cards.count(), new Map()];
  let at = 0;
  const flip = async (card) => {
    await app.type([...Array(Math.abs(card - at)).fill(card > at ? "ArrowRight" : "ArrowLeft"), "Enter"]);
    at = card;
    await expect(app.spoken).toContainText(`Card ${card + 1}: `);
    return (await app.spoken.textContent()).match(/: (.+?)\./)[1];
  };
  for (let next = 0; next < count; ) {
    const first = await flip(next++);
    if (seen.has(first)) {
      await flip(seen.get(first));
      continue;
    }
    seen.set(first, next - 1);
    const second = await flip(next++);
    if (second !== first && seen.has(second)) for (const card of [seen.get(second), next - 1]) await flip(card);
    else seen.set(second, next - 1);
  }
  await expect(app.heading("You Win!")).toBeVisible();
}

export const wins = {
  async word(app) {
    await follow(app, "Word", "Word game");
    const popUp = app.page.getByRole("checkbox", { name: "Pop-up on a miss" });
    await app.word.waitFor();
    if (!(await popUp.isVisible())) await activate(app, /^Options/);
    await tabTo(app, popUp);
    if (await popUp.isChecked()) await app.type(["Space"]);
    await untilWon(app, "You Win!", async () => {
      await activate(app, /^Start/);
      while (!(await isOver(app))) await app.type(await hint(app, /Try (.)\./));
    });
  },

  async "a past day's Expert word"(app) {
    await follow(app, "Word", "Word game");
    await follow(app, "Daily word", "Daily word");
    await follow(app, "Expert", "Expert daily word");
    let day = 0;
    await untilWon(app, "You Win!", async () => {
      await activate(app, "Past days");
      if (day === 0) await activate(app, "Previous month");
      await activate(app, String(++day), "link");
      await activate(app, "Start game");
      while (!(await isOver(app))) await app.type(await hint(app, /Try (.)\./));
    });
  },

  async codebreaker(app) {
    await follow(app, "Code", "Codebreaker");
    await activate(app, "Init");
    await tabTo(app, app.page.getByRole("textbox", { name: "Player ID" }));
    await app.type("ADA");
    await activate(app, "Continue");
    while (!(await isOver(app))) {
      await app.type([...(await hint(app, /Try (\d+)/))[0], "Enter"]);
      await expect(app.spoken).toContainText("misplaced");
    }
    await expect(app.heading("You Win!")).toBeFocused();
  },

  async smileys(app) {
    await follow(app, "Memory", "Memory: Smileys");
    await app.page.getByRole("dialog").waitFor();
    await app.type(["Escape"]);
    await tabTo(app, app.page.getByRole("combobox", { name: "Limit" }));
    await app.type(["End"]);
    await activate(app, "Start game");
    await matchCards(app);
  },

  async heroes(app) {
    await follow(app, "Memory", "Memory: Smileys");
    await app.ready();
    await app.type(["Escape"]);
    await follow(app, "Heroes", "Memory: Heroes");
    await activate(app, "Start game");
    await matchCards(app);
  },

  async tictactoe(app) {
    await follow(app, "Tic-tac-toe", "Tic-tac-toe");
    await activate(app, "Start game");
    await tabTo(app, app.button("Row 1, column 1, empty"));
    await app.type(["Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowRight", "Space", "ArrowDown", "Enter", "ArrowUp", "ArrowRight", "Enter"]);
    await expect(app.spoken).toContainText("X has won");
    await expect(app.heading("X wins!")).toBeVisible();
  },
};
