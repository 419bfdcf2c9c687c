// Finishes the folder that Trunk has built. It adds the code editor, Python unless QUEENS_NO_PYTHON is set, and the service
// worker. QUEENS_SITE is the site's public address, which a chat needs to find the picture for a link.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

import { buildSync } from "esbuild";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const RUNTIME_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const CORE_FILES = ["queens-core.js", "queens-core_bg.wasm", "worker.js"];
const here = import.meta.dirname;
const modules = join(here, "../node_modules");
const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR ?? "dist";

/** @param {string} name */
function bundle(name) {
  return buildSync({ entryPoints: [join(here, name)], bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text;
}

/** @param {(string | Buffer)[]} contents */
function hashOf(contents) {
  return contents.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 16);
}

/**
 * Writes the files into a folder that is named by their contents, as Trunk names its own, and answers with that name.
 * @param {string} part
 * @param {Record<string, string | Buffer>} files
 */
function addFolder(part, files) {
  const folder = `${part}-${hashOf(Object.values(files))}`;
  mkdirSync(join(site, folder), { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(site, folder, name), contents);
  return folder;
}

/**
 * @param {string} folder
 * @param {string[]} names
 */
const readAll = (folder, names) => Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));

function moveCore() {
  const folder = addFolder("core", readAll(site, CORE_FILES));
  for (const name of CORE_FILES) rmSync(join(site, name));
  return folder;
}

function addEditor() {
  const packages = ["@codemirror", "@lezer"].flatMap((scope) => readdirSync(join(modules, scope)).map((name) => join(scope, name)));
  const licences = [...packages, "style-mod", "w3c-keyname", "crelt"].map((name) => readFileSync(join(modules, name, "LICENSE"), "utf8"));
  return addFolder("editor", { "editor.js": bundle("editor.js"), LICENSE: [...new Set(licences)].join("\n") });
}

function addPython() {
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Python</title>`;
  const notice = "Pyodide, unchanged, is under the Mozilla Public License 2.0; its source is at https://github.com/pyodide/pyodide.\n";
  return addFolder("python", {
    ...readAll(join(modules, "pyodide"), RUNTIME_FILES),
    "worker.js": bundle("worker.js"),
    "cage.html": `<!doctype html>${head}<script type="module">${bundle("cage.js")}</script>`,
    NOTICE: `${notice}It holds Python, which is under the Python Software Foundation License.\n`,
  });
}

const [core, editor, python] = [moveCore(), addEditor(), process.env.QUEENS_NO_PYTHON ? "" : addPython()];
const card = process.env.QUEENS_SITE ? new URL("card.png", process.env.QUEENS_SITE.replace(/\/?$/, "/")).href : "card.png";
const page = readFileSync(join(site, "index.html"), "utf8").replace('content="card.png"', () => `content="${card.replaceAll("&", "&amp;")}"`);
const serviceWorker = readFileSync(join(here, "../background/offline.js"), "utf8");
const name = hashOf([page, core, editor, python, serviceWorker]);
const parts = `<meta id="parts" data-core="${core}" data-editor="${editor}" data-python="${python}" data-release="${name}" />`;
writeFileSync(join(site, "index.html"), page.replace(/<meta id="parts"[^>]*>/, parts));

const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(js|wasm|css|svg|webmanifest)$|^icon-192/.test(file) && !file.startsWith("python") && statSync(join(site, file)).isFile());
writeFileSync(join(site, "offline.js"), `const RELEASE = ${JSON.stringify({ name, python, files })};\n${serviceWorker}`);
