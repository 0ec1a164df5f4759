// A walk through each page's screens. `look` is called at each, to check it or to photograph it.
import { save, wordSave, wrap } from "./formats.js";

export const gameTours = {
  async word(app, look) {
    await app.open("#/", { settings: wrap("word.pop-up=off") });
    await look();
    await app.press("Rules");
    await look();
    await app.open("#/", { "word.round": wordSave("lantern", "A S") });
    await app.press("Clue");
    await app.type("neo");
    await look();
    await app.type("ltr");
    await look();
    await app.open("#/", { "word.round": wordSave("strawberries", "A C D F G H") });
    await app.type("j");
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
    await look();
    await app.type(["3", "1", "8", "Enter"]);
    await look();
  },
};

export const sheetTours = {
  async others(app, look) {
    for (const route of ["#/settings", "#/nowhere"]) {
      await app.open(route);
      await look();
    }
  },
};
