// What is shorter in JavaScript: sharing, voices, translations, and what depends on how the page is drawn.

/**
 * Tries the share sheet, then the clipboard.
 * @param {string} text
 * @param {boolean} useSheet
 * @returns {Promise<"shared" | "copied" | "cancelled">}
 */
export async function share(text, useSheet) {
  if (useSheet && navigator.share) {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
      return "shared";
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return "cancelled";
    }
  }
  await navigator.clipboard.writeText(text);
  return "copied";
}

// Apple lists these joke and robot voices first, and calls every voice the default.
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/**
 * Android writes "en_us", and has an older code for Hebrew.
 * @param {string} tag
 */
const tidyTag = (tag) => tag.toLowerCase().replaceAll("_", "-").replace(/^iw\b/, "he");

/**
 * This device's own voice for a language. One on a server would send the word away.
 * @param {string} language
 */
function localVoice(language) {
  const speaksIt = (/** @type {SpeechSynthesisVoice} */ voice) => voice.localService && tidyTag(voice.lang).split("-")[0] === language;
  const voices = window.speechSynthesis?.getVoices().filter((voice) => speaksIt(voice) && !NOVELTIES.test(voice.name)) ?? [];
  const regions = navigator.languages.map(tidyTag);
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) => 2 * Number(!voice.default) + Number(!regions.includes(tidyTag(voice.lang)));
  return voices.sort((one, other) => rank(one) - rank(other))[0];
}

/** @param {string} language */
export const hasVoice = (language) => Boolean(localVoice(language));

/**
 * Voices may arrive some time after the page, and in batches.
 * @param {string} language
 * @returns {Promise<void>} It never settles on a device that has none for the language.
 */
export async function voiceArrives(language) {
  while (!hasVoice(language)) await new Promise((changed) => speechSynthesis.addEventListener("voiceschanged", changed, { once: true }));
}

/**
 * Says each line in turn, in place of whatever was being said.
 * @param {string} lines
 * @param {string} language
 * @param {number} rate
 */
export function speak(lines, language, rate) {
  const voice = localVoice(language);
  if (!voice) return;
  speechSynthesis.cancel();
  for (const line of lines.split("\n").filter(Boolean)) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: tidyTag(voice.lang), rate }));
  }
}

/**
 * An iPhone has no full screen, and any browser may refuse it.
 * @param {boolean} isWanted
 */
export function setFullScreen(isWanted) {
  if (isWanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

export function matchThemeColour() {
  const colour = getComputedStyle(document.documentElement).backgroundColor;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", colour);
}

/** @param {HTMLElement} text */
export function fitText(text) {
  const fit = () => {
    const box = text.parentElement;
    if (!box?.isConnected) return observer.disconnect();
    text.style.fontSize = "";
    let size = parseFloat(getComputedStyle(text).fontSize);
    while (size > 4 && (text.scrollWidth > text.clientWidth || text.offsetHeight > box.clientHeight)) {
      text.style.fontSize = `${(size *= 0.92)}px`;
    }
  };
  const observer = new ResizeObserver(fit);
  // It has no parent until the view that it is part of has been mounted.
  queueMicrotask(() => text.parentElement && observer.observe(text.parentElement));
  if (document.fonts.status === "loading") document.fonts.ready.then(fit);
}

/** @param {Element} scroller */
export function keepAtEnd(scroller) {
  const scroll = () => scroller.scrollTo(0, scroller.scrollHeight);
  new ResizeObserver(scroll).observe(scroller);
  new MutationObserver(scroll).observe(scroller, { childList: true });
}

/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

export const browserLanguages = () => navigator.languages.join(" ");

/**
 * @param {string} tag
 * @returns {Promise<Catalogue>}
 */
export const fetchCatalogue = async (tag) => ({ tag, messages: await (await fetch(`languages/${tag}/messages.json`)).json() });

/**
 * It is a global, so that workers.js can hand it to a worker.
 * @param {Catalogue | undefined} catalogue
 */
export function setCatalogue(catalogue) {
  globalThis.catalogue = catalogue;
}

/**
 * @param {string} key
 * @param {number | undefined} count
 * @returns {string | undefined}
 */
export function lookUp(key, count) {
  const { tag = "en", messages } = globalThis.catalogue ?? {};
  const message = messages?.[key];
  if (typeof message !== "object") return message || undefined;
  return message[(pluralRules[tag] ??= new Intl.PluralRules(tag)).select(count ?? 0)] ?? message.other;
}
