// What a rewritten JavaScript program calls as it runs. The probes write the events that `src/judge/record/event.rs`
// reads to standard output. They say what happened, and judge nothing.
"use strict";

const { Log } = require("./queens_log.cjs");
const { asBoard, asPlainData, boardInObject, isContainer } = require("./queens_values.cjs");

const MAX_KEPT = 5000;
const MAX_WATCH_EVENTS = 100_000;
const TURNS_PER_REPORT = 1 << 20;

/**
 * @typedef {object} Frame
 * @property {string} name
 * @property {boolean} isRecursive
 * @property {Record<string, unknown>} parameters
 * @property {Record<string, number>} numbers Its own whole numbers: one may be the square that it is trying.
 * @property {number} line
 */

class Probes {
  /** @type {Frame[]} The first is outside every function. */
  frames = [{ name: "", isRecursive: false, parameters: {}, numbers: {}, line: 0 }];
  /** How many of the frames the log has. The others are written only when something happens in them. */
  loggedCount = 1;
  /** @type {WeakMap<object, string>} An object keeps its name in a helper that calls it something else. */
  names = new WeakMap();
  /** @type {Map<string, unknown>} */
  objects = new Map();
  /** @type {Map<string, string>} */
  writtenJson = new Map();
  /** @type {{ item: unknown, json: string }[]} What was appended to a list, and its value then. */
  kept = [];
  /** @type {Map<number, number>} For the loop on each line, its turns since it started. */
  loopTurns = new Map();
  /** @type {Set<number>} */
  recentLoops = new Set();
  totalTurns = 0;
  watchCount = 0;
  /** @type {unknown} */
  writtenIndex;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
    this.log = new Log(
      () => this.top.line,
      () => this.writeAltered(),
    );
  }

  get top() {
    return this.frames[this.frames.length - 1];
  }

  /**
   * @param {string} name
   * @param {boolean} isRecursive
   * @param {Record<string, unknown>} parameters
   */
  enter(name, isRecursive, parameters) {
    this.frames.push({ name, isRecursive, parameters, numbers: {}, line: this.top.line });
    if (!isRecursive || this.log.isFull) return;
    this.writeCalls();
    this.writeParameters();
  }

  leave() {
    const { isRecursive, line } = this.top;
    this.frames.pop();
    if (this.loggedCount <= this.frames.length) return;
    this.loggedCount -= 1;
    this.log.writeIfRoom("return", { line });
    // A program that passes copies takes a queen back just by returning.
    if (isRecursive && this.top.isRecursive && !this.log.isFull) this.writeParameters();
  }

  /** @param {number} line */
  at(line) {
    this.top.line = line;
  }

  /** @param {number} line */
  startLoop(line) {
    this.loopTurns.set(line, 0);
  }

  /**
   * Now and then names the running loop with the most turns, since the run may be ended with no warning.
   * @param {number} line
   */
  turn(line) {
    const turnsOf = (/** @type {number} */ loop) => this.loopTurns.get(loop) ?? 0;
    this.loopTurns.set(line, turnsOf(line) + 1);
    this.recentLoops.add(line);
    this.totalTurns += 1;
    if (this.totalTurns % TURNS_PER_REPORT !== 0) return;
    const [busiest] = [...this.recentLoops].sort((first, second) => turnsOf(second) - turnsOf(first));
    this.recentLoops.clear();
    this.log.write("loop", { line: busiest });
    this.log.flush();
  }

  /**
   * @template Result
   * @param {Result} result The value of the assignment.
   * @param {string} name
   * @param {unknown} value
   */
  bound(result, name, value) {
    if (typeof value === "number" && Number.isSafeInteger(value)) this.top.numbers[name] = value;
    if (typeof value !== "object" || !value || this.log.isFull) return result;
    if (isContainer(value) && !this.names.has(value)) {
      this.writeValue(this.register(name, value));
      return result;
    }
    const board = boardInObject(value, this.size);
    const event = { name: `${this.top.name}:${name}`, value: board, line: this.top.line };
    if (board) this.log.writeIfRoom("rebind", event);
    return result;
  }

  /**
   * @template Index
   * @param {Index} index
   */
  noteIndex(index) {
    this.writtenIndex = index;
    return index;
  }

  /**
   * @template Result
   * @param {Result} result The value of the expression that made the change.
   * @param {string} name
   * @param {unknown} value
   * @param {boolean} hasIndex
   * @param {boolean} clearsItem
   */
  changed(result, name, value, hasIndex, clearsItem) {
    if (typeof value !== "object" || !value || this.log.isFull) return result;
    const index = this.writtenIndex;
    const isLine = hasIndex && typeof index === "number" && index === (index & 0xff);
    const details = { is_change: true, ...(isLine && { index, clears_item: clearsItem }) };
    this.writeValue(this.names.get(value) ?? this.register(name, value), details);
    return result;
  }

  /**
   * @template Result
   * @param {Result} result
   * @param {unknown} list
   */
  appended(result, list) {
    if (!Array.isArray(list) || this.kept.length === MAX_KEPT || this.log.isFull) return result;
    const item = list[list.length - 1];
    const copy = asPlainData(item, this.size + 1, 2);
    if (Array.isArray(copy) && copy.length >= this.size) {
      this.kept.push({ item, json: JSON.stringify(copy) });
      this.log.writeIfRoom("keep", { line: this.top.line });
    }
    return result;
  }

  /**
   * @template Value
   * @param {number} node
   * @param {Value} value
   */
  watch(node, value) {
    if (this.watchCount === MAX_WATCH_EVENTS) return value;
    this.watchCount += 1;
    this.log.write("watch", { node, depth: this.frames.length, value: asPlainData(value, 2, 1) });
    return value;
  }

  /**
   * @template Value
   * @param {number} node
   * @param {Value} value
   */
  watchTest(node, value) {
    this.watch(node, Boolean(value));
    return value;
  }

  /**
   * @param {string} variable
   * @param {unknown} value
   */
  register(variable, value) {
    const name = `${this.top.name}:${variable}`;
    const earlier = Object(this.objects.get(name));
    if (this.names.get(earlier) === name) this.names.delete(earlier);
    this.objects.set(name, value);
    this.names.set(Object(value), name);
    return name;
  }

  writeParameters() {
    for (const [name, value] of Object.entries(this.top.parameters)) {
      if (isContainer(value) || typeof value === "string") this.writeValue(this.register(name, value));
    }
  }

  /**
   * @param {string} name
   * @param {object} [details]
   */
  writeValue(name, details = {}) {
    const object = this.objects.get(name);
    const value = asBoard(object, this.size);
    const json = JSON.stringify(value);
    if (!value || (json === this.writtenJson.get(name) && !("index" in details))) return;
    this.writtenJson.set(name, json);
    this.writeCalls();
    const hasSharedRows = Array.isArray(object) && Array.isArray(object[0]) && object[0] === object[1];
    const shape = { has_shared_rows: hasSharedRows, is_set: object instanceof Set };
    const { line, numbers } = this.top;
    this.log.writeIfRoom("set", { name, value, line, numbers, ...shape, ...details });
  }

  writeCalls() {
    for (; this.loggedCount < this.frames.length; this.loggedCount += 1) {
      const { name, parameters } = this.frames[this.loggedCount];
      const { numbers, line } = this.frames[this.loggedCount - 1];
      const shown = Object.entries(parameters).map(([parameter, value]) =>
        typeof value === "number" || typeof value === "boolean" ? `${parameter} = ${value}` : parameter,
      );
      this.log.writeIfRoom("call", { name, arguments: shown.join(", "), numbers, line });
    }
  }

  writeAltered() {
    const keeps = this.kept.flatMap(({ item, json }, index) =>
      JSON.stringify(asPlainData(item, this.size + 1, 2)) === json ? [] : [index],
    );
    this.log.write("altered", { keeps });
  }
}

module.exports = (/** @type {number} */ size) => new Probes(size);
