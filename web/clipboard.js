// Writes to the clipboard.

/* global element */
/* exported createClipboard */

function createClipboard() {
  /** Copying a long route log takes a while. */
  const LONGEST_WAIT_MILLISECONDS = 30_000;
  /** @type {{fill: (text: Blob) => void, written: Promise<boolean>} | undefined} */
  let reserved;

  /** @param {string} text */
  function copyBySelection(text) {
    const [dialog, field] = [element("manual-copy", HTMLDialogElement), element("text-to-copy", HTMLTextAreaElement)];
    field.value = text;
    dialog.showModal();
    field.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) dialog.close();
    return isCopied;
  }

  return {
    /** Safari lets a write start only within a press, and the app has its text some frames later. */
    reserve() {
      if (!navigator.clipboard?.write || !window.ClipboardItem) return;
      /** @type {(text: Blob) => void} */
      let fill = () => {};
      /** @type {Promise<Blob>} */
      const text = new Promise((resolve, reject) => {
        fill = resolve;
        setTimeout(reject, LONGEST_WAIT_MILLISECONDS);
      });
      text.catch(() => {});
      const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]).then(() => true, () => false);
      reserved = { fill, written };
    },

    /**
     * @param {string} text
     * @returns {Promise<boolean>} Whether it is copied. If not, it is left selected for the user.
     */
    async copy(text) {
      const { fill, written } = reserved ?? {};
      reserved = undefined;
      fill?.(new Blob([text], { type: "text/plain" }));
      try {
        if (!(await written)) await navigator.clipboard.writeText(text);
        return true;
      } catch {
        // Plain HTTP has no clipboard API.
        return copyBySelection(text);
      }
    },
  };
}
