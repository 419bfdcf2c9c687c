// Shows the link's board on the cover, and steps through it, until the app takes over or where it cannot run.
// src/preview.rs does the drawing.

import * as address from "./address.js";
import * as cover from "./cover.js";
import { element, setBounds, status } from "./elements.js";

/** How long a seek may keep the page, and so its download, waiting. */
const SLICE_MILLISECONDS = 12;
/** As in the app. */
const MIN_SENTENCE_PIXELS = 9;

const coverElement = element("cover", HTMLElement);
const layer = element("preview", HTMLElement);
const picture = element("picture", HTMLElement);
const sentence = element("sentence", HTMLElement);
const notice = element("notice", HTMLElement);
const buttons = element("steps", HTMLElement);
const closing = new AbortController();

/** @type {CorePreview | undefined} */
let preview;
let link = address.initialLink();
let isSeeking = false;
/** Whether the app will never take over. */
let isPermanent = false;

/** @param {CorePreview} opened */
export function open(opened) {
  preview = opened;
  addControl("step-back", "ArrowLeft", () => opened.stepBack());
  addControl("step-forward", "ArrowRight", () => opened.stepForward());
  addControl("next-solution", "n", () => opened.goToNextSolution());
  addEventListener("resize", draw, { signal: closing.signal });
  cover.onFailure(remove);
  seek();
}

export function isOpen() {
  return preview !== undefined;
}

/** The link that the page was opened with, or else that of the step which the user has gone to. */
export function currentLink() {
  return link;
}

/** The step on show, if there is one. */
export function currentStep() {
  return isSeeking ? undefined : preview?.step();
}

export function makePermanent() {
  isPermanent = true;
  draw();
}

/** Takes no more input. The picture stays, for the cover's fade. */
export function close() {
  closing.abort();
  preview = undefined;
}

function remove() {
  close();
  coverElement.className = "";
  layer.hidden = true;
  buttons.hidden = true;
  notice.style.cssText = "";
}

/**
 * @param {string} buttonId
 * @param {string} key
 * @param {() => void} move
 */
function addControl(buttonId, key, move) {
  function onPress() {
    if (isSeeking) return;
    move();
    seek();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
    if (event.key === key && !hasModifier) onPress();
  }

  element(buttonId, HTMLElement).addEventListener("click", onPress, { signal: closing.signal });
  addEventListener("keydown", onKey, { signal: closing.signal });
}

/** Goes to the wanted step, a slice at a time, and draws it. */
function seek() {
  if (!preview) return;
  const deadline = performance.now() + SLICE_MILLISECONDS;
  do {
    isSeeking = !preview.advance();
  } while (isSeeking && performance.now() < deadline);
  if (isSeeking) {
    setTimeout(seek);
    return;
  }
  draw();
  const newLink = preview.link();
  if (newLink === undefined) return;
  link = new URL(newLink, location.href).href;
  // A bare figure keeps its address, so that a reload shows it as its author made it.
  if (!preview.isBare()) address.setLink(newLink, address.keptWork());
}

function draw() {
  if (!preview || isSeeking) return;
  const prefersLight = matchMedia("(prefers-color-scheme: light)").matches;
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const { clientWidth, clientHeight } = coverElement;
  const frame = preview.frame(clientWidth, clientHeight, devicePixelRatio, prefersLight, isTouch);
  // The module escapes all text.
  picture.innerHTML = frame.svg;
  picture.firstElementChild?.setAttribute("role", "img");
  setBounds(sentence, frame.sentenceBounds);
  setBounds(notice, frame.sideBounds);
  const { sentenceSize } = frame;
  sentence.style.fontSize = `${sentenceSize}px`;
  coverElement.classList.add("previewing");
  coverElement.classList.toggle("light", frame.isLight);
  coverElement.classList.toggle("dark", !frame.isLight);
  coverElement.classList.toggle("bare", preview.isBare());
  coverElement.classList.toggle("buttons-in-bar", frame.hasButtonsInBar);
  frame.free();

  layer.hidden = false;
  buttons.hidden = !preview.canStep();
  sentence.textContent = preview.sentence();
  if (preview.isBare()) shrinkSentenceToFit(sentenceSize);
  status.textContent = sentence.textContent;
  status.dataset.step = String(preview.step());
  status.dataset.routes = String(preview.routes());
  if (isPermanent) status.dataset.state = preview.isFinished() ? "finished" : "paused";
}

/**
 * A bare figure has no spare room into which a long sentence could run.
 * @param {number} fontSize The size that the sentence has now.
 */
function shrinkSentenceToFit(fontSize) {
  for (let size = fontSize - 1; size >= MIN_SENTENCE_PIXELS; size--) {
    if (sentence.scrollHeight <= sentence.clientHeight) return;
    sentence.style.fontSize = `${size}px`;
  }
}
