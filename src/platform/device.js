// Browser features that work through promises. A few lines here stand in for kilobytes of bindings.

/**
 * Calls `done` with the promise's value, or with nothing if it fails.
 * @param {Promise<unknown>} promise
 * @param {((value: unknown) => void) | null} done
 * @returns {() => void} Cancels the call.
 */
export function settle(promise, done) {
  promise.catch(() => undefined).then((value) => done?.(value));
  return () => (done = null);
}

/**
 * Tries the share sheet, then the clipboard.
 * @param {string} text
 * @param {boolean} useSheet
 * @returns {Promise<"shared" | "copied" | undefined>}
 */
export async function share(text, useSheet) {
  if (useSheet && navigator.share) {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
      return "shared";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
    }
  }
  await navigator.clipboard.writeText(text);
  return "copied";
}

/**
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, type, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The start of the file that was chosen or dropped, if the event has one.
 * @param {Event} event
 * @param {number} limit
 * @returns {Promise<Uint8Array> | undefined}
 */
export function readFile(event, limit) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = (/** @type {DragEvent} */ (event).dataTransfer ?? input).files?.[0];
  // So that choosing the same file again is a change too.
  if (input.type === "file") input.value = "";
  return file?.slice(0, limit).arrayBuffer().then((buffer) => new Uint8Array(buffer));
}

/**
 * A voice on this device. One on a server would send the word away.
 * @param {string} language
 */
function localVoice(language) {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  return voices?.find((voice) => voice.lang === navigator.language) ?? voices?.[0];
}

/**
 * Voices may arrive some time after the page.
 * @param {string} language
 * @returns {Promise<boolean>}
 */
export async function hasVoice(language) {
  if (!localVoice(language)) await new Promise((changed) => speechSynthesis.addEventListener("voiceschanged", changed, { once: true }));
  return Boolean(localVoice(language));
}

/**
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  const voice = localVoice(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.8 }));
}

/** @type {Worker | undefined} */
let worker;

/**
 * Runs a job of src/engine/jobs.rs in the worker, starting it if need be.
 * @param {Uint8Array} request
 * @param {number} wordLength Which dictionary it needs, or 0.
 * @returns {Promise<[boolean, string] | undefined>} Whether it was done and its reply, or nothing if a file did not load.
 */
export async function askWorker(request, wordLength) {
  const running = (worker ??= new Worker("worker-start.js", { type: "module" }));
  // The bytes are a window on WebAssembly's memory, which must not be sent whole.
  const job = { request: request.slice(), wordLength };
  const { port1, port2 } = new MessageChannel();
  const reply = await new Promise((resolve) => {
    port1.onmessage = (message) => resolve(message.data);
    running.onerror = (error) => resolve(error.preventDefault());
    running.postMessage(job, [port2]);
  });
  port1.close();
  layOutApart();
  if (!reply) {
    // The next job starts afresh, when the connection may be back.
    running.terminate();
    worker = undefined;
  }
  return reply;
}

/** Asks the browser not to erase this site's storage when it wants room. It may say no. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {AudioContext} context */
export function resumeAudio(context) {
  context.resume().catch(() => {});
}

/** Puts layout in a task between this one and the next frame, which would otherwise both lay out and paint. */
function layOutApart() {
  window.scheduler?.postTask(() => document.body.getClientRects(), { priority: "user-blocking" });
}

/**
 * Settles in a task of its own once the next frame is drawn, or ahead of the player's next move if that comes first.
 * @returns {Promise<void>}
 */
export async function frameDrawn() {
  const waiting = new AbortController();
  await new Promise((settled) => {
    // An observer makes its first report just after a frame.
    const observer = new IntersectionObserver(settled);
    observer.observe(document.body);
    waiting.signal.onabort = () => observer.disconnect();
    for (const type of ["keydown", "pointerdown", "pagehide"]) addEventListener(type, settled, { capture: true, signal: waiting.signal });
  });
  waiting.abort();
  layOutApart();
}

/**
 * Focuses the first visible match, once the view has caught up with the change being made.
 * @param {string} selector
 */
export async function focusOn(selector) {
  // Leptos updates in microtasks, a few for each level of nesting.
  for (let turn = 0; turn < 30; turn++) await undefined;
  const matches = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  [...matches].find((match) => match.getClientRects().length > 0)?.focus();
}

/** @type {ResizeObserver | undefined} */
let scroller;

/**
 * An observer reports between layout and paint, where scrolling costs no layout of its own.
 * @param {string} selector
 */
export function keepAtEnd(selector) {
  scroller ??= new ResizeObserver(([{ target }]) => target.scrollTo(0, target.scrollHeight));
  scroller.disconnect();
  const list = document.querySelector(selector);
  if (list) scroller.observe(list);
}
