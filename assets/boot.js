// Runs before the first paint: it sets the theme and the still, and explains if the app cannot start or has crashed.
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

  /** If it is, the app is already here, and painting a still would only hold it up. */
  function isKeptOffline() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      // A sandboxed frame, or a page that is not secure, has no service workers.
      return false;
    }
  }

  function addOtherStyles() {
    const styles = /** @type {HTMLTemplateElement | null} */ (document.getElementById("other-styles"));
    styles?.replaceWith(styles.content);
  }

  /** @param {"no-wasm" | "not-loaded" | "crashed"} problem The id of a message in index.html. */
  function explain(problem) {
    const message = /** @type {HTMLTemplateElement} */ (document.getElementById(problem));
    document.body.replaceChildren(message.content.cloneNode(true));
    document.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  /** @param {unknown} error */
  function noticeCrash(error) {
    // A Rust panic arrives as a WebAssembly trap.
    if (window.WebAssembly && error instanceof WebAssembly.RuntimeError) explain("crashed");
  }

  const settings = storedSettings();
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = settings.includes("theme=dark") || (systemIsDark && !settings.includes("theme=light")) ? "dark" : "light";
  // The still has the word game's usual keys. Any other layout would jump when the app took over.
  const isWordGame = /^#?\/?(word\/?)?(\?|$)/.test(location.hash);
  if (!isKeptOffline()) root.dataset.opening = isWordGame && !settings.includes("word.keys=qwerty") ? "word" : "shell";
  if (!isWordGame) addOtherStyles();
  addEventListener("hashchange", addOtherStyles);
  addEventListener("guesswork:failed", () => explain(window.WebAssembly ? "not-loaded" : "no-wasm"));
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
})();
