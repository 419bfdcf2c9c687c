// Writes events to standard output, one JSON object on each line, and turns what the program prints into events.
"use strict";

const MAX_EVENTS = 400_000;
/** These are written at once, so that a run which hangs early keeps its steps. */
const UNBUFFERED_EVENTS = 3000;
const MAX_BUFFERED_CHARACTERS = 1 << 16;
const MAX_PRINTED_CHARACTERS = 1 << 20;

class Log {
  buffer = "";
  eventCount = 0;
  printedCount = 0;
  hasEnded = false;
  writeOut = process.stdout.write.bind(process.stdout);

  /**
   * @param {() => number} currentLine
   * @param {() => void} beforeFinish
   */
  constructor(currentLine, beforeFinish) {
    process.stdout.write = (text) => {
      this.print(String(text), currentLine());
      return true;
    };
    process.on("uncaughtExceptionMonitor", () => this.end("failed"));
    process.on("exit", () => {
      beforeFinish();
      this.end("finished");
    });
  }

  get isFull() {
    return this.eventCount === MAX_EVENTS;
  }

  /**
   * @param {string} kind
   * @param {object} fields
   */
  write(kind, fields) {
    if (this.hasEnded) return;
    this.buffer += `${JSON.stringify({ [kind]: fields })}\n`;
    if (this.buffer.length > MAX_BUFFERED_CHARACTERS) this.flush();
  }

  /**
   * For the events that are left out of a long run. What it prints is always written.
   * @param {string} kind
   * @param {object} fields
   */
  writeIfRoom(kind, fields) {
    if (this.isFull) return;
    this.eventCount += 1;
    this.write(kind, fields);
    if (this.isFull) this.write("full", {});
    if (this.eventCount < UNBUFFERED_EVENTS) this.flush();
  }

  /**
   * @param {string} text
   * @param {number} line
   */
  print(text, line) {
    this.write("print", { text, line });
    this.printedCount += text.length;
    if (this.printedCount <= MAX_PRINTED_CHARACTERS) return;
    this.end("too-much-output");
    process.exit();
  }

  /** @param {string} how */
  end(how) {
    this.write("end", { how, line: 0 });
    this.hasEnded = true;
    this.flush();
  }

  flush() {
    this.writeOut(this.buffer);
    this.buffer = "";
  }
}

module.exports = { Log };
