// Puts the page and the game's module together, in the folder `site`.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { icon, preview } from "./pictures.js";

const folder = "site";
/** @type {Map<string, string | Buffer>} */
const files = new Map();

/** @param {(string | Buffer)[]} parts */
function hash(...parts) {
  const sum = parts.reduce((sum, part) => sum.update(part), createHash("sha256"));
  return sum.digest("hex").slice(0, 12);
}

/**
 * Its name changes with its contents, so no cache can mix two versions.
 * @param {string} name
 * @param {string | Buffer} contents
 */
function addHashed(name, contents) {
  const hashed = name.replace(".", `-${hash(contents)}.`);
  files.set(hashed, contents);
  return hashed;
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
function bundle(entry, constants = {}) {
  const pairs = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // An old browser must get far enough to say that it is too old.
    target: "es2018",
    define: { "import.meta.url": '""', ...Object.fromEntries(pairs) },
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const module = readFileSync("generated/beast_bg.wasm");
const script = bundle("page/main.ts", {
  MODULE_FILE: addHashed("beast.wasm", module),
  MODULE_BYTES: module.length,
  WORKER_SOURCE: bundle("page/worker.ts"),
});
const page = readFileSync("page/index.html", "utf8")
  .replace("main.js", addHashed("main.js", script))
  .replace("style.css", addHashed("style.css", bundle("page/style.css")))
  .replace("SITE_ADDRESS", process.env.BEAST_SITE?.replace(/\/$/, "") || ".");
files.set("manifest.webmanifest", readFileSync("page/manifest.webmanifest"));
files.set("icon-192.png", icon(192)).set("icon-512.png", icon(512));

const kept = { FILES: ["./", ...files.keys()], VERSION: hash(page, ...files.values()) };
files.set("offline.js", bundle("offline/offline.ts", kept));
files.set("index.html", page).set("preview.png", preview());

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
