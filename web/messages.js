// The page's own words, from assets/locales/*/page.ftl. The build puts those files in the script, so they are there
// even when no WebAssembly module is.

import { FluentBundle, FluentResource } from "@fluent/bundle";

export const DEFAULT_LANGUAGE = "en";

let bundle = bundleOf(DEFAULT_LANGUAGE);

/** @param {string} language */
function bundleOf(language) {
  // The app's fonts lack the marks that isolate a variable's direction.
  const newBundle = new FluentBundle(language, { useIsolating: false });
  // A message that the language lacks stays in the default one.
  newBundle.addResource(new FluentResource(LANGUAGES[DEFAULT_LANGUAGE].pageMessages));
  newBundle.addResource(new FluentResource(LANGUAGES[language].pageMessages), { allowOverrides: true });
  return newBundle;
}

/**
 * @param {string} id A literal, so that tests/messages.test.js can check it.
 * @param {Record<string, string>} [variables]
 */
export function message(id, variables) {
  const pattern = bundle.getMessage(id)?.value ?? id;
  // Given a list for its errors, Fluent words what it can of a faulty translation, and does not throw.
  return bundle.formatPattern(pattern, variables, []);
}

/**
 * Switches to this language. An element with `data-message` gets its text, and one with `data-label-message` its
 * `aria-label`.
 * @param {string} language
 */
export function translateDocument(language) {
  bundle = bundleOf(language);
  document.documentElement.lang = language;
  for (const target of document.querySelectorAll("[data-message]")) {
    target.textContent = message(String(target.getAttribute("data-message")));
  }
  for (const target of document.querySelectorAll("[data-label-message]")) {
    target.setAttribute("aria-label", message(String(target.getAttribute("data-label-message"))));
  }
}
