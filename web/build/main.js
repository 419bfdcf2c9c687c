// Finishes the site that Trunk has built: it adds the page's script and words, the other languages, fallback fonts,
// the code editor, the video encoder, Python and the service worker. Trunk runs it after each build. Usage by hand: node web/build/main.js FOLDER
//
// QUEENS_NO_PYTHON leaves Python out. QUEENS_SITE is the site's public address, which a chat needs to find the picture
// for a link.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

import { buildSync, transformSync } from "esbuild";

import { FRAME_FILE, JAVASCRIPT_WORKER_FILE, PYODIDE_FILES, WORKER_FILE } from "../python/files.js";
import { makeFontFiles } from "./fonts.js";
import { describeLanguages, fillPlaceholders, readLanguageFiles } from "./messages.js";

/** @typedef {string | Buffer} Contents */

const PYTHON_FRAME_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const FLUENT_NOTICE = "/* Includes @fluent/bundle, under https://www.apache.org/licenses/LICENSE-2.0 */";
/** The files that the service worker stores at once, except for those of the folders that it stores on demand. */
const OFFLINE_FILE = /\.(js|wasm|css|svg|webmanifest)$|^icon-192/;

const web = join(import.meta.dirname, "..");
const packages = join(web, "node_modules");
const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR;

/**
 * @param {string} entryPoint
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entryPoint, options) {
  const { outputFiles } = buildSync({
    entryPoints: [join(web, entryPoint)],
    bundle: true,
    minify: true,
    format: "esm",
    loader: { ".py": "text" },
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {Contents[]} contents */
function hashOf(contents) {
  const hash = createHash("sha256");
  for (const part of contents) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}

/**
 * @param {string} name
 * @param {(text: string) => string} edit
 */
function editFile(name, edit) {
  const path = join(site, name);
  writeFileSync(path, edit(readFileSync(path, "utf8")));
}

/**
 * @param {string} folder
 * @param {string[]} names
 */
function readFiles(folder, names) {
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * @param {string} prefix
 * @param {Record<string, Contents>} files
 * @returns {string} The folder's name, which ends in a hash of the files, as Trunk's own names do.
 */
function addFolder(prefix, files) {
  const folder = `${prefix}-${hashOf(Object.values(files))}`;
  mkdirSync(join(site, folder), { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(site, folder, name), contents);
  return folder;
}

/** Trunk leaves the style sheet and the modules' bindings at full size. */
function minifyTrunkOutput() {
  for (const name of readdirSync(site)) {
    if (name.endsWith(".js")) editFile(name, (code) => transformSync(code, { minify: true }).code);
    if (name.endsWith(".css")) {
      editFile(name, (css) => transformSync(css, { minify: true, loader: "css" }).code);
    }
  }
}

/** @returns {string} The script's name. */
function addPageScript() {
  // A browser runs no module from a `file:` address, and an old one no recent syntax. Both must be told why.
  const script = bundle("main.js", {
    format: "iife",
    target: "es2020",
    charset: "utf8",
    define: { LANGUAGES: JSON.stringify(describeLanguages()) },
    banner: { js: FLUENT_NOTICE },
  });
  const name = `page-${hashOf([script])}.js`;
  writeFileSync(join(site, name), script);
  return name;
}

/** Trunk puts no hash in the names of a worker's files, so they move into a folder that has one. */
function addCore() {
  const names = ["queens-core.js", "queens-core_bg.wasm"];
  const folder = addFolder("core", { ...readFiles(site, names), "worker.js": bundle("core/worker.js") });
  for (const name of names) rmSync(join(site, name));
  return folder;
}

function addEditor() {
  /** @param {string} scope */
  const packagesOf = (scope) => readdirSync(join(packages, scope)).map((name) => join(scope, name));
  const names = [...packagesOf("@codemirror"), ...packagesOf("@lezer"), "style-mod", "w3c-keyname", "crelt"];
  const licences = new Set(names.map((name) => readFileSync(join(packages, name, "LICENSE"), "utf8")));
  return addFolder("editor", { "editor.js": bundle("editor/editor.js"), LICENSE: [...licences].join("\n") });
}

function addVideoEncoder() {
  const files = {
    "encoder.js": bundle("video/encoder.js"),
    ...readFiles(join(packages, "mediabunny"), ["LICENSE"]),
  };
  return addFolder("video", files);
}

function addPython() {
  const frame = [
    '<!doctype html><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${PYTHON_FRAME_POLICY}">`,
    `<script type="module">${bundle("python/frame.js")}</script>`,
  ];
  return addFolder("python", {
    ...readFiles(join(packages, "pyodide"), PYODIDE_FILES),
    ...readFiles(join(web, "python"), ["NOTICE"]),
    [WORKER_FILE]: bundle("python/worker.js"),
    [JAVASCRIPT_WORKER_FILE]: bundle("python/javascript-worker.js", { format: "iife" }),
    [FRAME_FILE]: frame.join(""),
  });
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** @param {string} text */
function escapeJson(text) {
  return JSON.stringify(text).slice(1, -1);
}

function cardAddress() {
  const address = process.env.QUEENS_SITE;
  if (!address) return "card.png";
  return new URL("card.png", address.endsWith("/") ? address : `${address}/`).href;
}

function listOfflineFiles() {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => OFFLINE_FILE.test(path) && !/^(editor|python|video)/.test(path))
    .filter((path) => statSync(join(site, path)).isFile());
}

minifyTrunkOutput();
const script = addPageScript();
const core = addCore();
const editor = addEditor();
const video = addVideoEncoder();
const locales = addFolder("locales", readLanguageFiles());
const fonts = addFolder("fonts", await makeFontFiles());
const python = process.env.QUEENS_NO_PYTHON ? "" : addPython();
const serviceWorker = bundle("offline/service-worker.js");

editFile("manifest.webmanifest", (manifest) => fillPlaceholders(manifest, escapeJson));
const page = fillPlaceholders(readFileSync(join(site, "index.html"), "utf8"), escapeHtml)
  .replace('content="card.png"', () => `content="${escapeHtml(cardAddress())}"`)
  .replace('src="main.js"', `src="${script}"`);
const name = hashOf([page, core, editor, video, locales, fonts, python, serviceWorker]);
const attributes = `data-core="${core}" data-editor="${editor}" data-video="${video}" data-locales="${locales}" data-fonts="${fonts}" data-python="${python}" data-release="${name}"`;
writeFileSync(join(site, "index.html"), page.replace('<meta id="build"', `<meta id="build" ${attributes}`));

const release = { name, onDemandFolders: [editor, video, locales, fonts, python], files: listOfflineFiles() };
writeFileSync(join(site, "offline.js"), `const RELEASE = ${JSON.stringify(release)};\n${serviceWorker}`);
