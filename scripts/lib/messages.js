// What scripts/messages runs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cataloguePath, faultsIn, pluralForms, sourceMessages, translatedTags } from "./catalogues.js";

const source = sourceMessages();

for (const tag of translatedTags()) {
  const path = cataloguePath(tag);
  /** @type {Messages} */
  let messages = existsSync(path) ? JSON.parse(readFileSync(path, "utf8").trimStart()) : {};
  if (!process.argv.includes("--check")) {
    const emptyForms = Object.fromEntries(pluralForms(tag).map((form) => [form, ""]));
    messages = Object.fromEntries([...source].map(([key, { one }]) => [key, messages[key] ?? (one === undefined ? "" : emptyForms)]));
    writeFileSync(path, `${JSON.stringify(messages, null, 2)}\n`);
  }
  const faults = faultsIn(source, { tag, messages });
  for (const fault of faults) console.error(`${path}: ${fault}`);
  console.log(`${path}: ${source.size} messages, ${faults.length} to mend`);
  if (faults.length > 0) process.exitCode = 1;
}
