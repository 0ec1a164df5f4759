// What scripts/messages runs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cataloguePath, faultsIn, pluralForms, sourceMessages, translatedTags } from "./catalogues.js";

const [source, onlyChecks] = [sourceMessages(), process.argv.includes("--check")];

// The page must know the languages before the app has loaded.
const page = readFileSync("index.html", "utf8");
const updated = page.replace(/(?<=name="languages" content=")[^"]*/, ["en", ...translatedTags()].join(" "));
if (updated !== page && onlyChecks) throw new Error("index.html names other languages than data/languages/index.tsv");
if (updated !== page) writeFileSync("index.html", updated);

for (const tag of translatedTags()) {
  const path = cataloguePath(tag);
  /** @type {Messages} */
  let messages = existsSync(path) ? JSON.parse(readFileSync(path, "utf8").trimStart()) : {};
  if (!onlyChecks) {
    const emptyForms = Object.fromEntries(pluralForms(tag).map((form) => [form, ""]));
    messages = Object.fromEntries([...source].map(([key, { one }]) => [key, messages[key] ?? (one === undefined ? "" : emptyForms)]));
    writeFileSync(path, `${JSON.stringify(messages, null, 2)}\n`);
  }
  const faults = faultsIn(source, { tag, messages });
  for (const fault of faults) console.error(`${path}: ${fault}`);
  console.log(`${path}: ${source.size} messages, ${faults.length} to mend`);
  if (faults.length > 0) process.exitCode = 1;
}
