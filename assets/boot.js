// Runs before the first paint: it sets the theme, and chooses the still and the styles.
(() => {
  const root = document.documentElement;

  /** @returns {string[]} */
  function storedSettings() {
    try {
      return [...JSON.parse(localStorage.getItem("guesswork.settings") ?? "").data];
    } catch {
      // Nothing is stored, or it cannot be read. The app reports that if it matters.
      return [];
    }
  }

  function addOtherStyles() {
    const styles = /** @type {HTMLTemplateElement | null} */ (document.getElementById("other-styles"));
    styles?.replaceWith(styles.content);
  }

  const settings = storedSettings();
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = settings.includes("theme=dark") || (systemIsDark && !settings.includes("theme=light")) ? "dark" : "light";
  // The still has the word game's usual keys. Any other layout would jump when the app took over.
  const isWordGame = /^#?\/?(word\/?)?(\?|$)/.test(location.hash);
  root.dataset.opening = isWordGame && !settings.includes("word.keys=qwerty") ? "word" : "shell";
  if (!isWordGame) addOtherStyles();
  addEventListener("hashchange", addOtherStyles);
})();
