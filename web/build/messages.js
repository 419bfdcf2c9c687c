// Reads the languages' files, and writes the page's English into files that must have words without a script.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = join(import.meta.dirname, "../../assets/locales");
const PAGE_FILE = "page.ftl";
const FONT_FILE = "font.otf";
/** `{{page-title}}` */
export const PLACEHOLDER = /\{\{([a-z-]+)\}\}/g;

/** @param {string} path */
function readMessages(path) {
  return existsSync(path)
    ? `${readFileSync(path, "utf8")
        .replace(/^\uFEFF/, "")
        .replace(/^#.*\n?/gm, "")}\n`
    : "";
}

function listLanguages() {
  const entries = readdirSync(LOCALES, { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

/** The value of `LANGUAGES` in types.d.ts. */
export function describeLanguages() {
  return Object.fromEntries(
    listLanguages().map((language) => [
      language,
      {
        pageMessages: readMessages(join(LOCALES, language, PAGE_FILE)),
        hasFont: existsSync(join(LOCALES, language, FONT_FILE)),
      },
    ]),
  );
}

/** The app's messages and the font of each language but English, by the names that they have on the site. */
export function readLanguageFiles() {
  /** @type {Record<string, string | Buffer>} */
  const files = {};
  for (const language of listLanguages().filter((language) => language !== "en")) {
    const folder = join(LOCALES, language);
    const names = readdirSync(folder).sort();
    const appFiles = names.filter((name) => name.endsWith(".ftl") && name !== PAGE_FILE);
    // Hosts compress a .txt, and would not know a .ftl.
    files[`${language}.txt`] = appFiles.map((name) => readMessages(join(folder, name))).join("");
    if (names.includes(FONT_FILE)) files[`${language}.otf`] = readFileSync(join(folder, FONT_FILE));
  }
  return files;
}

/**
 * @param {string} template
 * @param {(text: string) => string} escape
 */
export function fillPlaceholders(template, escape) {
  const english = new FluentBundle("en", { useIsolating: false });
  english.addResource(new FluentResource(describeLanguages().en.pageMessages));
  return template.replace(PLACEHOLDER, (_, id) => {
    const pattern = english.getMessage(id)?.value;
    if (!pattern) throw new Error(`page.ftl has no message ${id}.`);
    return escape(english.formatPattern(pattern));
  });
}
