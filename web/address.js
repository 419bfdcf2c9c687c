// Keeps the address on the board, and carries the user's work over a reload.
/* global cover, isEmbedded */
/* exported createAddress */

function createAddress() {
  /** Browsers limit how often the address may change. */
  const PAUSE_MILLISECONDS = 400;
  /** A fragment that holds part of a link, and is not an anchor. */
  const OWN_FRAGMENT = /^#(position|block|toggled|check|tour|program|log)=/;
  /** The frames of one page share a store. */
  const SESSION_KEY = `queens.session:${isEmbedded ? location.href : location.pathname}`;

  /** @returns {Partial<Session>} */
  function load() {
    try {
      return JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? "") ?? {};
    } catch {
      return {};
    }
  }

  const before = load();
  /** @type {string | undefined} */
  let link;
  let kept = String(before.kept ?? "");
  let isWaiting = false;

  /** @param {string} query */
  function addressOf(query) {
    const anchor = query.includes("#") || OWN_FRAGMENT.test(location.hash) ? "" : location.hash;
    return new URL(location.pathname + query + anchor, location.href).href;
  }

  function follow() {
    isWaiting = link !== undefined && addressOf(link) !== location.href && !cover.hasFailed();
    if (link === undefined || !isWaiting) return;
    try {
      history.replaceState(null, "", addressOf(link));
      setTimeout(follow, PAUSE_MILLISECONDS);
    } catch {
      // A sandboxed frame may not change its address, and loses nothing by that.
      isWaiting = false;
    }
  }

  addEventListener("pagehide", () => {
    if (link === undefined) return;
    /** @type {Session} */
    const session = { address: location.href, latest: isWaiting ? addressOf(link) : location.href, kept };
    try {
      sessionStorage.setItem(SESSION_KEY, JSON.stringify(session));
    } catch {
      // Without a store, the address still holds what was on screen.
    }
  });

  return {
    /** The link to open. After a reload, that may be one which the address had not caught up with. */
    opening: () => (before.address === location.href && before.latest ? String(before.latest) : location.href),
    keptWork: () => kept,

    /**
     * @param {string} newLink
     * @param {string} newKept
     */
    setLink(newLink, newKept) {
      [link, kept] = [newLink, newKept];
      if (!isWaiting) follow();
    },

    /** @param {(link: string) => void} open Called when only the fragment has changed, which reloads nothing. */
    onNewLink(open) {
      addEventListener("hashchange", ({ oldURL, newURL }) => {
        if (![oldURL, newURL].some((address) => OWN_FRAGMENT.test(new URL(address).hash))) return;
        link = undefined;
        open(newURL);
      });
    },
  };
}
