// Shows the link's board, and steps through it, until the app takes over or where it cannot run.

/* global cover, element */
/* exported createPreview */

/** @param {(link: string) => void} onMove Called with the link of each step that the user goes to. */
function createPreview(onMove) {
  const SLICE_MILLISECONDS = 12;
  const [section, layer, picture, sentence, notice, steps, status] =
    ["cover", "preview", "picture", "sentence", "notice", "steps", "status"].map((id) => element(id, HTMLElement));
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {CorePreview | undefined} */
  let preview;
  let [hasArrived, isAllThereIs] = [false, false];

  /**
   * @param {HTMLElement} target
   * @param {Float32Array} bounds
   */
  function place(target, [left, top, width, height]) {
    Object.assign(target.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  }

  function draw() {
    if (!preview || !hasArrived || signal.aborted) return;
    const [prefersLight, isTouch] = ["(prefers-color-scheme: light)", "(pointer: coarse)"].map((query) => matchMedia(query).matches);
    const frame = preview.frame(section.clientWidth, section.clientHeight, devicePixelRatio, prefersLight, isTouch);
    // The module escapes all text.
    picture.innerHTML = frame.svg;
    picture.firstElementChild?.setAttribute("role", "img");
    place(sentence, frame.measures.subarray(0, 4));
    place(notice, frame.measures.subarray(4, 8));
    sentence.style.fontSize = `${frame.measures[8]}px`;
    section.className = `previewing ${frame.light ? "light" : "dark"}`;
    frame.free();
    [layer.hidden, steps.hidden] = [false, !preview.canStep()];
    status.textContent = sentence.textContent = preview.sentence();
    Object.assign(status.dataset, { step: preview.step(), routes: preview.routes() });
    if (isAllThereIs) status.dataset.state = preview.isFinished() ? "finished" : "paused";
  }

  /** Goes on a slice at a time, so that the page and its download do too. */
  function travel() {
    if (!preview || signal.aborted) return;
    const end = performance.now() + SLICE_MILLISECONDS;
    do hasArrived = preview.advance();
    while (!hasArrived && performance.now() < end);
    if (!hasArrived) return void setTimeout(travel);
    draw();
    const link = preview.link();
    if (link !== undefined) onMove(link);
  }

  /** @type {[string, string, () => void][]} */
  const moves = [
    ["step-back", "ArrowLeft", () => preview?.takeStep(false)],
    ["step-forward", "ArrowRight", () => preview?.takeStep(true)],
    ["next-solution", "n", () => preview?.goToNextSolution()],
  ];
  for (const [id, key, move] of moves) {
    const act = () => hasArrived && (move(), travel());
    element(id, HTMLElement).addEventListener("click", act, { signal });
    addEventListener("keydown", (event) => event.key === key && !event.altKey && !event.ctrlKey && !event.metaKey && act(), { signal });
  }
  addEventListener("resize", draw, { signal });
  addEventListener("queens-failed", () => {
    closing.abort();
    [section.className, layer.hidden, steps.hidden, notice.style.cssText] = ["", true, true, ""];
  });

  return {
    /**
     * @param {CoreModule | undefined} core
     * @param {string} link
     * @param {string} preferences
     */
    open(core, link, preferences) {
      preview = core?.Preview.open(link, preferences);
      travel();
    },

    /**
     * Says whether it has a board to stay with.
     * @param {string} reason
     */
    stay(reason) {
      isAllThereIs = preview !== undefined;
      if (isAllThereIs) cover.stay(reason);
      draw();
      return isAllThereIs;
    },

    /** The step on show, if there is one. */
    step: () => (hasArrived && !signal.aborted ? preview?.step() : undefined),
    close: () => closing.abort(),
  };
}
