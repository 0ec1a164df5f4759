// Tests name controls in English. This finds the same controls in another language.
import { readFileSync } from "node:fs";
import { cataloguePath, sourceMessages } from "../../scripts/lib/catalogues.js";

const source = [...sourceMessages()];
const escaped = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
const PLACEHOLDER = /\{(\w+)\}/g;

export const catalogue = (tag) => JSON.parse(readFileSync(cataloguePath(tag), "utf8"));

/** Every letter of every message is a Cyrillic one, so that whatever is left in Latin letters was not translated. */
export function pseudoCatalogue() {
  const disguise = (text) => text.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : String.fromCharCode(part.charCodeAt(0) + 975)));
  return Object.fromEntries(source.map(([key, { english }]) => [key, english === "en-GB" ? "uk" : disguise(english)]));
}

/** The values in `text`, if it is `english` filled in. */
function valuesIn(text, english = "") {
  const hasWords = /[a-z]{2}/.test(english.replace(PLACEHOLDER, ""));
  const found = hasWords && text.match(new RegExp(`^${escaped(english).replace(PLACEHOLDER, "(.+)")}$`));
  return found ? Object.fromEntries([...english.matchAll(PLACEHOLDER)].map(([, name], index) => [name, found[index + 1]])) : undefined;
}

/**
 * What `text` reads as with `messages`. It is a message, in which a placeholder stands for anything, or unless
 * `isWhole`, part of one. Anything else is a player's own text.
 */
export function translated(messages, text, isWhole) {
  const forms = (key, values) => [messages[key]].flatMap((message) => (typeof message === "string" ? message : Object.values(message)))
    .map((form) => escaped(form).replace(/\s/g, "\\s").replace(PLACEHOLDER, (_, name) => (/^[^{]+$/.test(values[name] ?? "") ? escaped(values[name]) : ".+")));
  const matching = (valuesOf) => source.flatMap(([key, message]) => (valuesOf(message) ? forms(key, valuesOf(message)) : []));
  const patterns = [
    ({ english }) => english === text && {},
    ({ english, one }) => valuesIn(text, english) ?? valuesIn(text, one),
    ({ english }) => !isWhole && english.includes(text) && {},
  ].map(matching).find((found) => found.length > 0);
  return patterns ? new RegExp(isWhole ? `^(${patterns.join("|")})$` : patterns.join("|")) : text;
}
