// Keeps the address in step with the board, and carries the user's work over a reload.

import * as cover from "./cover.js";
import { isEmbedded } from "./elements.js";
import { openWorkEdit } from "./fields.js";

/**
 * What a tab remembers over a reload.
 * @typedef {object} Session
 * @property {string} address The address as the page was left.
 * @property {string} latest The address that it was about to get.
 * @property {string} kept The user's work, as a link on each line.
 * @property {WorkEdit | undefined} lastEdit The app takes two frames to see a key, so `kept` may lack the last.
 */

/** Browsers limit how often the address may change. */
const PAUSE_MILLISECONDS = 400;
/** A fragment that holds part of a link, and is not an anchor. */
const LINK_FRAGMENT = /^#(position|block|toggled|check|tour|program|log)=/;
/** The frames of one page share a store. */
const SESSION_KEY = `queens.session:${isEmbedded ? location.href : location.pathname}`;

const previousSession = loadSession();
const isReload = previousSession.address === location.href;
/**
 * The query and fragment that the address should have.
 * @type {string | undefined}
 */
let link;
/** The work that a reload should give back, as a link on each line. */
let keptLinks = String(previousSession.kept ?? "");
/** Whether the address has changed too recently to change again. */
let isPausing = false;

/** @returns {Partial<Session>} */
function loadSession() {
  try {
    return JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} query */
function addressOf(query) {
  const keepsAnchor = !query.includes("#") && !LINK_FRAGMENT.test(location.hash);
  const anchor = keepsAnchor ? location.hash : "";
  return new URL(location.pathname + query + anchor, location.href).href;
}

function updateAddress() {
  isPausing = false;
  if (link === undefined || addressOf(link) === location.href || cover.hasFailed()) return;
  try {
    history.replaceState(null, "", addressOf(link));
    isPausing = true;
    setTimeout(updateAddress, PAUSE_MILLISECONDS);
  } catch {
    // A sandboxed frame may not change its address, and loses nothing by that.
  }
}

export function saveSessionOnLeaving() {
  addEventListener("pagehide", () => {
    if (link === undefined) return;
    const latest = isPausing ? addressOf(link) : location.href;
    /** @type {Session} */
    const session = { address: location.href, latest, kept: keptLinks, lastEdit: openWorkEdit() };
    try {
      sessionStorage.setItem(SESSION_KEY, JSON.stringify(session));
    } catch {
      // Without a store, the address still holds what was on screen.
    }
  });
}

/** The link to open. After a reload, that may be one which the address had not caught up with. */
export function initialLink() {
  const { address, latest } = previousSession;
  return address === location.href && latest ? String(latest) : location.href;
}

/** What was being typed when this same address was left. */
export function editBeforeReload() {
  return isReload ? previousSession.lastEdit : undefined;
}

export function keptWork() {
  return keptLinks;
}

/**
 * @param {string} newLink
 * @param {string} newKeptLinks
 */
export function setLink(newLink, newKeptLinks) {
  link = newLink;
  keptLinks = newKeptLinks;
  if (!isPausing) updateAddress();
}

/** @param {(link: string) => void} open Called when only the fragment has changed, which reloads nothing. */
export function onNewLink(open) {
  addEventListener("hashchange", ({ oldURL, newURL }) => {
    const isLinkChanged = [oldURL, newURL].some((address) => LINK_FRAGMENT.test(new URL(address).hash));
    if (!isLinkChanged) return;
    link = undefined;
    open(newURL);
  });
}
