// Runs before the first paint: it sets the theme, and explains if the app cannot start or has crashed.
(() => {
  const root = document.documentElement;

  /** @returns {boolean} */
  function wantsDark() {
    /** @type {string[]} */
    let settings = [];
    try {
      settings = [...JSON.parse(localStorage.getItem("guesswork.settings") ?? "").data];
    } catch {
      // Nothing is stored, or it cannot be read. The app reports that if it matters.
    }
    const system = matchMedia("(prefers-color-scheme: dark)").matches;
    return settings.includes("theme=dark") || (system && !settings.includes("theme=light"));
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

  root.dataset.theme = wantsDark() ? "dark" : "light";
  addEventListener("guesswork:failed", () => explain(window.WebAssembly ? "not-loaded" : "no-wasm"));
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
})();
