// Downloads the glyphs that the app's own fonts lack. build/fonts.js has cut the fonts into slices, by how common their
// characters are.

import { folders } from "./elements.js";
import { downloadAndKeep } from "./offline-files.js";

/** style.css names it last, for the page's own text and fields. */
const CSS_FAMILY = "downloaded";

/** @type {Map<string, Promise<FontIndex>>} */
const indexByFamily = new Map();
/** @type {Map<string, Promise<void>>} */
const downloadByPath = new Map();
/** @type {Uint8Array[]} */
const fontsForApp = [];

/** @type {QueensHost["takeFont"]} */
export function takeFont() {
  return fontsForApp.shift();
}

/**
 * Downloads a font once, for both the app and the page.
 * @param {string} path
 */
export function loadFont(path) {
  const download = downloadByPath.get(path) ?? downloadFont(path);
  downloadByPath.set(path, download);
  download.catch(() => downloadByPath.delete(path));
  return download;
}

/** @param {string} path */
async function downloadFont(path) {
  const bytes = await (await downloadAndKeep(path)).arrayBuffer();
  fontsForApp.push(new Uint8Array(bytes));
  document.fonts.add(new FontFace(CSS_FAMILY, bytes));
}

/**
 * Downloads the slices that have these characters, as far as there are any and they can be had.
 * @param {string} text
 */
export async function loadFontsFor(text) {
  const wanted = new Set(text);
  const downloads = [];
  for (const family of familiesFor(text)) {
    if (wanted.size === 0) break;
    for (const [file, characters] of Object.entries(await indexOf(family))) {
      const found = [...characters].filter((character) => wanted.delete(character));
      if (found.length > 0) downloads.push(loadFont(`${folders.fonts}/${file}`));
    }
  }
  await Promise.allSettled(downloads);
}

/**
 * The likeliest first, since the three draw some of the same Han characters differently.
 * @param {string} text
 */
function familiesFor(text) {
  if (/\p{Script=Hiragana}|\p{Script=Katakana}/u.test(text)) return ["jp", "sc", "kr"];
  return /\p{Script=Hangul}/u.test(text) ? ["kr", "sc", "jp"] : ["sc", "jp", "kr"];
}

/**
 * @param {string} family
 * @returns {Promise<FontIndex>} Empty if it cannot be downloaded.
 */
function indexOf(family) {
  const index =
    indexByFamily.get(family) ??
    downloadAndKeep(`${folders.fonts}/${family}.json`)
      .then((response) => response.json())
      .catch(() => {
        indexByFamily.delete(family);
        return {};
      });
  indexByFamily.set(family, index);
  return index;
}
