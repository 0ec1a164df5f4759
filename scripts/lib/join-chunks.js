// A step of scripts/build. The splitter writes a chunk for each set of pieces that share some code, and has no least
// size, so most chunks are a few hundred bytes. This joins the small ones. Without it Lists asks for 200 files,
// and on a slow CPU takes about twice as long to open, even offline (`scripts/bench pages`).
// Usage: node join-chunks.js PIECES
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

/** Joining larger chunks makes pages fetch much that they do not use. */
const SMALL = 2000;
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"].map((name) => `--enable-${name}`);
const LOADER = "__wasm_split.js";
/** In the loader, a comment names the pieces that need each chunk. */
const CHUNK = /^\/\* (.+) \*\/\nconst __(chunk_\d+) = makeLoad\([^]*?\[\]\);$/gm;

/** @typedef {{name: string, users: string[], bytes: number, definition: string}} Chunk */

/** @type {(tool: string, ...args: string[]) => string} */
const run = (tool, ...args) => execFileSync(tool, [...FEATURES, ...args], { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

/**
 * Each small chunk goes with the lightest piece that needs it, so the light pages fetch little that is not theirs.
 * @param {Chunk[]} chunks
 */
function group(chunks) {
  /** @param {string} piece */
  const weight = (piece) => chunks.reduce((sum, { users, bytes }) => sum + (users.includes(piece) ? bytes : 0), 0);
  /** @type {Record<string, Chunk[]>} */
  const groups = {};
  for (const chunk of chunks.filter(({ bytes }) => bytes < SMALL)) {
    const [lightest] = chunk.users.toSorted((one, other) => weight(one) - weight(other));
    (groups[lightest] ??= []).push(chunk);
  }
  return Object.values(groups);
}

/**
 * Merged alone, each chunk would keep its own import of the app's memory, and Safari allows a module only one.
 * So they are linked to this module, which imports each thing once, from "app", and passes it on.
 * @param {string} piece One that imports all that a chunk can.
 */
function goBetween(piece) {
  const imports = [...run("wasm-dis", piece).matchAll(/\(import "__wasm_split" (".+") \((\w+) (\S+) .*/g)];
  const lines = imports.map(([line, name, kind, id]) => `${line.replace("__wasm_split", "app")} (export ${name} (${kind} ${id}))`);
  return `(module ${lines.join("\n")})`;
}

process.chdir(process.argv[2]);
let loader = readFileSync(LOADER, "utf8");
const chunks = [...loader.matchAll(CHUNK)].map(([definition, users, name]) => ({ definition, name, users: users.split(", "), bytes: statSync(`${name}.wasm`).size }));
if (chunks.length === 0) throw new Error(`${LOADER} names no chunks in the form that was expected`);

writeFileSync("between.wat", goBetween("split_lists.wasm"));
for (const [first, ...others] of group(chunks)) {
  const modules = [first, ...others].flatMap(({ name }) => [`${name}.wasm`, name]);
  run("wasm-merge", "--enable-multimemory", "between.wat", "__wasm_split", ...modules, "-o", "joined.tmp");
  // This also refuses a module that still has two memories.
  run("wasm-opt", "-Oz", "joined.tmp", "-o", `${first.name}.wasm`);
  for (const { name, definition } of others) {
    rmSync(`${name}.wasm`);
    loader = loader.replace(definition, "").replaceAll(new RegExp(`__${name}\\b`, "g"), `__${first.name}`);
  }
}
writeFileSync(LOADER, `${loader}\ngetSharedImports().app = getSharedImports().__wasm_split;\n`);
