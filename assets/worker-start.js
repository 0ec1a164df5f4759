// Runs the jobs of src/engine/jobs.rs. A page starts it when it first needs one.
import start, { answer } from "./worker.js";

const ready = start({ module_or_path: "worker_bg.wasm" });

/** @type {Map<number, string>} */
const dictionaries = new Map();

/**
 * @param {number} length
 * @returns {Promise<string>} The words of that length.
 */
async function dictionary(length) {
  if (length < 2 || length > 18) return "";
  if (!dictionaries.has(length)) {
    const response = await fetch(`dictionary/${length}.txt`);
    if (!response.ok) throw new Error(response.statusText);
    dictionaries.set(length, await response.text());
  }
  return dictionaries.get(length) ?? "";
}

onmessage = async ({ data: { request, wordLength }, ports: [port] }) => {
  try {
    const [words] = await Promise.all([dictionary(wordLength), ready]);
    port.postMessage([true, answer(request, words)]);
  } catch (problem) {
    // The engine refuses with a sentence. Anything else is a file that did not load.
    port.postMessage(typeof problem === "string" ? [false, problem] : undefined);
  }
};
