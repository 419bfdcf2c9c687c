// Runs many edits of one program, one after another, as `src/judge/repair/trial.rs` describes them.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

const { runProgram } = require("./node_stand_in.cjs");

const MAX_PRINTED_CHARACTERS = 1 << 17;

/**
 * @typedef {object} Trial
 * @property {string} program
 * @property {string[]} arguments
 * @property {string} input
 * @property {number} ticks
 * @property {[number, { start: number, end: number, lines: string[] }][]} changes
 */

let ticksLeft = 0;
let hasRejected = false;

function tick() {
  ticksLeft -= 1;
  if (ticksLeft < 0) throw new Error("It has used up its ticks.");
}

/**
 * @param {string} text
 * @param {Trial} trial
 * @returns {Promise<[string, string]>} What it printed, and how it ended.
 */
async function runEdit(text, trial) {
  let printed = "";
  ticksLeft = trial.ticks;
  hasRejected = false;
  const hasThrown = await runProgram({
    main: trial.program,
    arguments: trial.arguments,
    input: trial.input,
    readFile: (name) => (name === trial.program ? text : readFile(name)),
    compile: (code, parameters, filename) => vm.compileFunction(code, parameters, { filename }),
    settle: () => new Promise((resolve) => setImmediate(resolve)),
    write(more) {
      printed += more;
    },
    writeError() {},
  }).then(
    () => false,
    () => true,
  );
  if (ticksLeft < 0) return ["", "stopped"];
  return hasThrown || hasRejected || printed.length > MAX_PRINTED_CHARACTERS
    ? ["", "failed"]
    : [printed, "finished"];
}

/** @param {string} name */
function readFile(name) {
  return fs.existsSync(name) ? fs.readFileSync(name, "utf8") : undefined;
}

async function main() {
  /** @type {Trial} */
  const trial = JSON.parse(fs.readFileSync("queens_trial.json", "utf8"));
  const sourceLines = fs.readFileSync(trial.program, "utf8").split("\n");
  Object.assign(globalThis, { queens_tick: tick });
  process.on("unhandledRejection", () => {
    hasRejected = true;
  });
  for (const [number, { start, end, lines }] of trial.changes) {
    const text = [...sourceLines.slice(0, start), ...lines, ...sourceLines.slice(end)].join("\n");
    const [printed, how] = await runEdit(text, trial);
    process.stdout.write(`${printed}\n\x1d${number} ${how}\n`);
  }
}

main();
