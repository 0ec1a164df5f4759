// WebKit's driver reports no errors and runs no script before a page's own, so a copy of the release records them.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Runs in the page. Session storage outlasts a reload. */
function record() {
  const keep = (problem) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${problem}\n`);
  addEventListener("error", (event) => keep(event.message ?? `Not loaded: ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective} refused ${event.blockedURI}`));
  console.error = console.warn = (...parts) => keep(parts.join(" "));
}

const hash = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

export function copyWithRecorder(release, copy) {
  cpSync(release, copy, { recursive: true });
  const [index, worker] = ["index.html", "sw.js"].map((name) => join(copy, name));
  const before = readFileSync(index, "utf8");
  // Ahead of the content policy, which binds only what follows it.
  const after = before.replace(/<meta http-equiv="Content-Security-Policy"/, (policy) => `<script>(${record})()</script>${policy}`);
  if (after === before) throw new Error(`${release} has no content policy, so it is not a release.`);
  writeFileSync(index, after);
  // The service worker keeps a file only if it has the right hash.
  writeFileSync(worker, readFileSync(worker, "utf8").replaceAll(hash(before), hash(after)));
}

/** The errors since the last call, a line each. */
export const takeErrors = (driver) =>
  driver.executeScript(() => {
    const { errors = "" } = sessionStorage;
    delete sessionStorage.errors;
    return errors;
  });
