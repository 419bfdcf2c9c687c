// The Chinese, Japanese and Korean fonts that ../fonts.js downloads, in the slices that Fontsource publishes.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import subsetFont from "subset-font";

const FAMILIES = ["sc", "jp", "kr"];
const PACKAGES = join(import.meta.dirname, "../node_modules/@fontsource-variable");

/** @param {string} ranges As in CSS: `U+4e00,U+6708-6709`. */
function charactersIn(ranges) {
  const codePoints = ranges.split(",").flatMap((range) => {
    const [first, last = first] = range
      .replace("U+", "")
      .split("-")
      .map((digits) => parseInt(digits, 16));
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  return String.fromCodePoint(...codePoints);
}

/** Each slice, each family's `FontIndex` and the licence, by the names that they have on the site. */
export async function makeFontFiles() {
  /** @type {Record<string, string | Buffer>} */
  const files = { LICENSE: readFileSync(join(PACKAGES, "noto-sans-sc/LICENSE")) };
  for (const family of FAMILIES) {
    const folder = join(PACKAGES, `noto-sans-${family}`);
    /** @type {Record<string, string>} */
    const rangesBySlice = JSON.parse(readFileSync(join(folder, "unicode.json"), "utf8"));
    /** @type {Record<string, string>} */
    const index = {};
    // The slices that have a name and no number are alphabets which the app's own fonts have.
    for (const [key, ranges] of Object.entries(rangesBySlice).filter(([key]) => key.startsWith("["))) {
      const number = key.slice(1, -1);
      const name = `${family}-${number}.ttf`;
      const source = readFileSync(join(folder, "files", `noto-sans-${family}-${number}-wght-normal.woff2`));
      index[name] = charactersIn(ranges);
      // The app cannot read WOFF2, and needs only one weight.
      files[name] = await subsetFont(source, index[name], {
        targetFormat: "sfnt",
        variationAxes: { wght: 400 },
        noLayoutClosure: true,
      });
    }
    files[`${family}.json`] = JSON.stringify(index);
  }
  return files;
}
