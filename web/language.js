// Chooses the language, and downloads its messages and its font for the app. English is built in.

import { sendToApp } from "./app-connection.js";
import { folders } from "./elements.js";
import { loadFont } from "./fonts.js";
import { DEFAULT_LANGUAGE, message, translateDocument } from "./messages.js";
import { downloadAndKeep } from "./offline-files.js";
import { loadPreferences } from "./storage.js";

/** @type {Map<string, Promise<string | undefined>>} */
const messagesByLanguage = new Map();

/**
 * The first of these tags that has a folder, with or without its region. src/text/locale.rs matches in the same way.
 * @param {readonly string[]} tags
 */
function firstKnown(tags) {
  const candidates = tags.map((tag) => tag.trim().toLowerCase().replaceAll("_", "-"));
  return candidates
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .map((tag) => Object.keys(LANGUAGES).find((known) => known.toLowerCase() === tag))
    .find(Boolean);
}

export function browserLanguage() {
  return firstKnown(navigator.languages) ?? DEFAULT_LANGUAGE;
}

/** The link's language, or else the user's preference, or else the browser's. */
export function initialLanguage() {
  const linked = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get("lang");
  const preferred = /^language=(.*)$/m.exec(loadPreferences())?.[1];
  return firstKnown([linked ?? "", preferred ?? ""]) ?? browserLanguage();
}

/**
 * @param {string} language
 * @returns {Promise<string | undefined>} Nothing for English, or if the download fails.
 */
export async function loadMessages(language) {
  if (language === DEFAULT_LANGUAGE) return undefined;
  const download =
    messagesByLanguage.get(language) ??
    downloadAndKeep(`${folders.locales}/${language}.txt`)
      .then((response) => response.text())
      .catch(() => {
        messagesByLanguage.delete(language);
        return undefined;
      });
  messagesByLanguage.set(language, download);
  return download;
}

/**
 * @param {string} tag
 * @returns {Promise<PageEvent | undefined>} What to tell the app, if anything.
 */
export async function loadLanguage(tag) {
  if (tag === DEFAULT_LANGUAGE) return undefined;
  const font = LANGUAGES[tag].hasFont ? loadFont(`${folders.locales}/${tag}.otf`) : undefined;
  const [messages] = await Promise.all([loadMessages(tag), font]).catch(() => []);
  return messages ? { language: { tag, messages } } : { problem: message("page-language-not-fetched") };
}

/** @type {QueensHost["setLanguage"]} */
export async function setLanguage(tag) {
  translateDocument(tag);
  const event = await loadLanguage(tag);
  if (event) sendToApp(event);
}
