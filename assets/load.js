// Loads the app, and explains if it cannot start or has crashed.
(() => {
  const app = /** @type {HTMLLinkElement} */ (document.getElementById("app"));
  const pageIsRead = new Promise((read) => addEventListener("DOMContentLoaded", read));

  async function compile() {
    const address = app.dataset.wasm ?? "";
    // Given the address, wasm-bindgen also copes with a server that sends the wrong media type.
    return WebAssembly.compileStreaming(fetch(address)).catch(() => address);
  }

  async function start() {
    const [bindings, module] = await Promise.all([import(app.href), compile(), pageIsRead]);
    await bindings.default({ module_or_path: module });
    keepCompiledCode();
  }

  /** Compiled code is kept beside the file that it came from, and the next visit will use the service worker's copy. */
  function keepCompiledCode() {
    try {
      if (!navigator.serviceWorker.controller) navigator.serviceWorker.addEventListener("controllerchange", compile, { once: true });
    } catch {
      // This page has no service workers.
    }
  }

  /** @param {"no-wasm" | "not-loaded" | "crashed"} problem The id of a message in index.html. */
  async function explain(problem) {
    await pageIsRead;
    const message = /** @type {HTMLTemplateElement} */ (document.getElementById(problem));
    document.body.replaceChildren(message.content.cloneNode(true));
    document.querySelector("button")?.addEventListener("click", () => location.reload());
  }

  /** @param {unknown} error */
  function noticeCrash(error) {
    // A Rust panic arrives as a WebAssembly trap.
    if (window.WebAssembly && error instanceof WebAssembly.RuntimeError) explain("crashed");
  }

  start().catch(() => explain(window.WebAssembly ? "not-loaded" : "no-wasm"));
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
})();
