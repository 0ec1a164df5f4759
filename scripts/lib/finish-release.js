// The last step of scripts/build: what can be done only once Trunk has written the final bytes.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [dist, base] = process.argv.slice(2);

/**
 * @param {string} name A file of the release.
 * @param {string} before Text that it must contain.
 * @param {string} after
 */
function replaceIn(name, before, after) {
  const path = join(dist, name);
  const text = readFileSync(path, "utf8");
  if (!text.includes(before)) throw new Error(`${name} has no ${before}`);
  writeFileSync(path, text.replace(before, () => after));
}

const home = `/${base}/`.replace(/\/+/g, "/");
replaceIn("404.html", '<base href="./" />', `<base href="${encodeURI(home)}" />`);
