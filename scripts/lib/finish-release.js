// The last step of scripts/build: what can be done only once Trunk has written the final bytes.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { sha256, writeServiceWorker } from "./service-worker.js";

const [dist, base] = process.argv.slice(2);

/**
 * @param {string} name A file of the release.
 * @param {string | RegExp} before Text that it must contain.
 * @param {string} after
 */
function replaceIn(name, before, after) {
  const path = join(dist, name);
  const text = readFileSync(path, "utf8");
  const changed = text.replace(before, () => after);
  if (changed === text) throw new Error(`${name} has no ${before}`);
  writeFileSync(path, changed);
}

/** Trunk cannot minify wasm-bindgen's modules, and leaves each of ours as a request of its own. */
function bundleScripts() {
  const entries = readdirSync(dist).filter((name) => /^(guesswork-\w+|worker-start)\.js$/.test(name));
  const entryPoints = entries.map((name) => join(dist, name));
  // wasm-bindgen lists a module of ours once for each function that it imports, which is harmless.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  // Chromium then compiles the script while it waits for the WebAssembly, and not as the app starts.
  const banner = { js: "//# allFunctionsCalledOnLoad" };
  buildSync({ entryPoints, outdir: dist, allowOverwrite: true, bundle: true, minify: true, format: "esm", logOverride, banner });
  for (const merged of ["snippets", "worker.js"]) rmSync(join(dist, merged), { recursive: true });
}

/** Nor can it minify the page's own. */
function minifyInlineScripts() {
  for (const [script] of readFileSync(join(dist, "index.html"), "utf8").matchAll(/(?<=<script>).*?(?=<\/script>)/gs)) {
    replaceIn("index.html", script, transformSync(script, { minify: true }).code);
  }
}

/** Each name that the script and the WebAssembly share ends in a hash, which gzip cannot shrink. A count does the same job. */
function countInsteadOfHashing() {
  /** @type {Map<string, string>} */
  const counts = new Map();
  for (const name of readdirSync(dist).filter((name) => /^guesswork-.*\.(js|wasm)$/.test(name))) {
    // Byte for byte and of the same length, so nothing in the binary moves.
    const text = readFileSync(join(dist, name), "latin1").replace(/(?<=__wbg_\w{1,80}_)[0-9a-f]{16}/g, (hash) => {
      if (!counts.has(hash)) counts.set(hash, counts.size.toString(16).padStart(16, "0"));
      return counts.get(hash) ?? hash;
    });
    writeFileSync(join(dist, name), text, "latin1");
  }
}

/**
 * Styles may be inline, since the views set CSS variables. A script must be ours, by origin or by hash.
 * @param {string} name
 */
function addPolicy(name) {
  const html = readFileSync(join(dist, name), "utf8");
  const hashes = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, script]) => ` '${sha256(script)}'`);
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval'${hashes.join("")}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'none'",
  ];
  replaceIn(name, /(?<=<meta charset[^>]*>)/, `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`);
}

const home = `/${base}/`.replace(/\/+/g, "/");
replaceIn("404.html", '<base href="./" />', `<base href="${encodeURI(home)}" />`);
bundleScripts();
minifyInlineScripts();
countInsteadOfHashing();
// src/platform/offline.js looks for this before it starts the service worker.
replaceIn("index.html", "<title>", "<meta name=release content=offline><title>");
["index.html", "404.html"].forEach(addPolicy);
writeServiceWorker(dist);
