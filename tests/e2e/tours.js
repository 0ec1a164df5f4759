// A walk through each page's screens. `look` is called at each, to check it or to photograph it.
import { wordSave, wrap } from "./formats.js";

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
};

export const sheetTours = {
  async others(app, look) {
    for (const route of ["#/settings", "#/nowhere"]) {
      await app.open(route);
      await look();
    }
  },
};
