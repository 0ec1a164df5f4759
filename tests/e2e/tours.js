// A walk through each page's screens. `look` is called at each, to check it or to photograph it.
import { challenge, results, save, wordSave, wrap } from "./formats.js";

async function review(app, look) {
  await app.press("Review");
  await app.button("Next move").waitFor();
  await look();
  await app.press("Next move");
  await app.press("Next move");
  await look();
}

async function hint(app) {
  await app.press("Hint");
  await app.page.getByTestId("hint").waitFor();
}

export const gameTours = {
  async word(app, look) {
    await app.open("#/", { settings: wrap("word.pop-up=off") });
    await look();
    await app.press("Rules");
    await look();
    await app.open("#/", { "word.round": save("6\t0\t\tlantern\tAt home\tA light in a case that you can carry", "A S") });
    await app.press("Clue");
    await app.type("neo");
    await hint(app);
    await look();
    await app.type("ltr");
    await look();
    await app.open("#/", { "word.round": wordSave("strawberries", "A C D F G H") });
    await app.type("j");
    await look();
    await review(app, look);
  },

  async daily(app, look) {
    await app.open("#/daily", { settings: wrap("word.pop-up=off") });
    await look();
    await app.press("Start game");
    await app.type("q");
    await look();
    await app.solveWord("daily");
    await look();
    await app.press("Share");
    await look();
  },

  async challenges(app, look) {
    await app.open(`#/word${challenge("word", "0|normal|w|0|2|0|0|", "6\t0\t\tlantern\tAt home\tA light in a case that you can carry")}`, { "word.round": wordSave("banana", "A") });
    await look();
    await app.press("Play the challenge");
    await look();
    await app.solveWord();
    await look();
    await app.press("Challenge");
    await look();
    await app.press("Make a link");
    await look();
    await app.open("#/code?challenge=2.later");
    await look();
    await app.open(`#/code${challenge("code", "0|easy|w|0|5|61000|7966|", "4\t6\t10\t1\t5\t1234")}`);
    await app.press("Play the challenge");
    await look();
    await app.type([..."1234", "Enter"]);
    await look();
    await app.press("Challenge");
    await look();
  },

  async codebreaker(app, look) {
    await app.open("#/code");
    await look();
    await app.press("Help");
    await look();
    await app.press("Close");
    await app.press("Init");
    await app.page.getByRole("radio", { name: "Custom" }).check();
    await look();
    await app.open("#/code", { settings: wrap("code.player=ADA", "code.two-players=on") });
    await app.press("Play as ADA");
    await app.type("12");
    await look();
    const rows = "11223@1 34456@2 77881@3 15372@4 25718@5 53178@6";
    await app.open("#/code", { "code.round": save("5\t8\t12\t1\t8\t75318", rows, "hard", 99_000) });
    await look();
    await app.press("Resume");
    await app.type("75");
    await hint(app);
    await look();
    await app.type(["3", "1", "8", "Enter"]);
    await look();
    await review(app, look);
  },

  async smileys(app, look) {
    await app.open("#/memory");
    await look();
    await app.press("Close");
    await look();
    const cards = "abcdefghijklmnoonmlkjihgfedcba";
    for (const background of ["paper", "flags", "chalkboard", "plaid"]) {
      const settings = wrap("smileys.rules-seen=on", `smileys.background=${background}`);
      await app.open("#/memory", { settings, "smileys.round": save(`90\t60\t0\t${cards}\tsmileys`, "0@1 29@2 7@3 22@4 3@5", "hard", 5) });
      await app.press("Resume");
      await look();
    }
    await app.open("#/memory", { "smileys.round": save("30\t0\t0\tabcdefabcdef\tsmileys", "0@1 6@2 1@3 7@4 2@5 8@6 3@7 9@8 4@9 10@9 5@9", "easy", 9000) });
    await app.press("Resume");
    await app.press("Card 12, face down");
    await look();
    await app.press("Best ten");
    await look();
    await app.press("Close");
    await review(app, look);
  },

  async heroes(app, look) {
    await app.open("#/memory/heroes");
    await look();
    await app.press("Start game");
    await look();
    await app.press("Rules");
    await look();
    const epic = (moves) => save("120\t40\t3\tabcdefghijjihgfedcba\theroes", moves, "epic", 120_000 * moves.endsWith("!") + 9);
    await app.open("#/memory/heroes", { settings: wrap("heroes.backdrop=space"), "heroes.round": epic("0@1 19@2 4@3") });
    await app.press("Resume");
    await hint(app);
    await look();
    await app.open("#/memory/heroes", { "heroes.round": epic("0@1 19@2 !") });
    await look();
  },

  async tictactoe(app, look) {
    await app.open("#/tictactoe");
    await look();
    await app.page.getByRole("textbox", { name: "X's name" }).fill("Ada");
    await app.press("Start game");
    await app.type("1235");
    await hint(app);
    await look();
    await app.type("8");
    await app.type("496");
    await app.type("7");
    await look();
    await review(app, look);
    await app.open("#/tictactoe", { settings: wrap("tictactoe.opponent=easy"), "tictactoe.round": save("easy\tX\tX\t\t", "1 2 5 3", "easy") });
    await app.type("9");
    await look();
  },
};

export const sheetTours = {
  async lists(app, look) {
    await app.open("#/lists");
    await app.page.getByRole("textbox", { name: "Words" }).fill("Week 3:\ncafé - A place for coffee, tea and cake\nice-cream - A cold treat\nCafé\nisland - Land with water all round");
    await app.text("3 words found").waitFor();
    await look();
    await app.press("Save list");
    await app.press("Share");
    await look();
    const link = await app.page.getByRole("textbox", { name: "Text to copy" }).inputValue();
    await app.press("Close");
    await look();
    await app.press("Play Memory");
    await app.press("Start game");
    await app.press("Card 1, face down");
    await app.press("Card 5, face down");
    await look();
    await app.page.goto(link);
    await look();
    await app.press("Practise");
    for (const [index, spelling] of ["caffe", "ice-cream", "island", "café"].entries()) {
      await app.solveWord("practice");
      if (index === 0) await look();
      await app.press("Cover and spell");
      await app.page.getByRole("textbox").fill(spelling);
      if (index === 0) await look();
      await app.press("Check");
      if (index === 0) await look();
      await app.press("Next");
    }
    await look();
  },

  async stats(app, look) {
    await app.open("#/stats");
    await look();
    const some = (count, line) => results(Array.from({ length: count }, (_, index) => line(index)));
    const month = new Date().toISOString().slice(0, 7);
    await app.open("#/stats", {
      "word.results": some(40, (n) => (n % 9 === 4 ? `normal|l|0|6|0|0|${["banana", "oxygen", "puzzle"][n % 4 % 3]}` : `${n % 3 ? "normal" : "easy"}|w|${+(n % 5 === 0)}|${(n * n) % 7 % 5}|0|0|`)),
      "daily.results": some(20, (n) => `${month}-${String(n + 1 + (n > 6)).padStart(2, "0")}|${n === 3 ? "l" : "w"}|${+(n === 9)}|${n % 4}|0|0|`),
      "code.results": some(9, (n) => `easy|w|0|${4 + (n % 4)}|${61000 + n}|7966|`),
      "smileys.results": some(12, (n) => `${n % 2 ? "easy" : "hard"}|w|0|${18 + 4 * n}|${21400 + 900 * n}|900|`),
      "tictactoe.results": some(5, (n) => `easy|${"wdwlw"[n]}|0|${5 + n}|0|0|\t`),
    });
    await look();
    await app.press("Erase my data");
    await look();
    await app.press("Cancel");
    await app.page.getByLabel("Restore backup").setInputFiles("tests/fixtures/v1/backup.json");
    await app.button("Restore").waitFor();
    await look();
  },

  async others(app, look) {
    for (const route of ["#/settings", "#/about", "#/nowhere"]) {
      await app.open(route);
      await look();
    }
  },
};
