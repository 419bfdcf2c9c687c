// The parts of Node that N queens programs use: the console, the input, the arguments and `require`. It runs a program
// in a browser, or many programs in one Node process. Timers do not wait.
"use strict";

/**
 * @typedef {object} Host
 * @property {string} main The name of the file to run.
 * @property {string[]} arguments
 * @property {string} input
 * @property {(name: string) => string | undefined} readFile
 * @property {(code: string, parameters: string[], fileName: string) => Function} compile
 * @property {() => Promise<unknown>} settle Waits for the promises that can be resolved now.
 * @property {(text: string) => void} write
 * @property {(text: string) => void} writeError
 */

/** @typedef {(...values: any[]) => unknown} Listener */

const MAX_LINE_LENGTH = 72;
const MAX_SHOWN_DEPTH = 6;

/** Unwinds a program that calls `process.exit`. */
class Exit extends Error {}

/**
 * A value as Node's console shows it.
 * @param {unknown} value
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth === 0 ? value : `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value !== "object" || value === null || depth > MAX_SHOWN_DEPTH) return String(value);
  const isList = Symbol.iterator in value;
  const items = isList
    ? [.../** @type {Iterable<unknown>} */ (value)].map((item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const [open, close] = isList ? "[]" : "{}";
  if (items.length === 0) return open + close;
  if (items.join(", ").length <= MAX_LINE_LENGTH) return `${open} ${items.join(", ")} ${close}`;
  return `${open}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}

/** @param {unknown[]} values */
function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => inspect(value)).join(" ");
  const text = first.replace(/%[sdifoOj]/g, (code) => (rest.length > 0 ? inspect(rest.shift()) : code));
  return [text, ...rest.map((value) => inspect(value))].join(" ");
}

/**
 * Using a part of Node that is not here must not look like the program's own mistake.
 * @template {object} Members
 * @param {string} name
 * @param {Members} members
 */
function partial(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol") return Reflect.get(target, key);
      throw new Error(`Cannot find ${name}.${key} outside Node`);
    },
  });
}

/**
 * An ES module's text as a script's, with every line where it was.
 * @param {string} text
 */
function asScript(text) {
  return text
    .replace(/^#!/, "//")
    .replace(/^export\s+(default\s+)?(?=\w)/gm, "")
    .replace(/^export\s*\{.*\}/gm, "")
    .replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(["'].+["'])/gm, (_, names, path) => {
      return `const ${names.replaceAll(" as ", ": ")} = require(${path})`;
    });
}

class NodeStandIn {
  /** @type {Map<number, () => unknown>} What the program waits for, in the order in which it happens. */
  tasks = new Map();
  taskCount = 0;
  /** @type {Listener[]} */
  exitListeners = [];
  /** @type {Listener[]} */
  errorListeners = [];
  /** @type {Map<string, { exports: unknown }>} */
  modules = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.unreadLines = host.input.split("\n").slice(0, -1);
    this.process = this.createProcess();
    this.console = this.createConsole();
  }

  /**
   * @param {Listener} task
   * @param {unknown[]} values
   */
  later(task, ...values) {
    this.taskCount += 1;
    this.tasks.set(this.taskCount, () => task(...values));
    return this.taskCount;
  }

  createProcess() {
    const { host } = this;
    const stdin = {
      fd: 0,
      resume: () => stdin,
      pause: () => stdin,
      setEncoding: () => stdin,
      on: (/** @type {string} */ event, /** @type {Listener} */ listener) => {
        if (event === "data") this.later(listener, host.input);
        if (event === "end") this.later(() => this.later(listener));
        return stdin;
      },
    };
    return partial("process", {
      argv: ["node", host.main, ...host.arguments],
      env: {},
      platform: "linux",
      stdin: partial("process.stdin", { ...stdin, once: stdin.on }),
      stdout: partial("process.stdout", { write: (/** @type {unknown} */ text) => host.write(String(text)) }),
      stderr: partial("process.stderr", {
        write: (/** @type {unknown} */ text) => host.writeError(String(text)),
      }),
      nextTick: (/** @type {Listener} */ task) => this.later(task),
      on: (/** @type {string} */ event, /** @type {Listener} */ listener) => {
        if (event === "exit") this.exitListeners.push(listener);
        if (event === "uncaughtExceptionMonitor") this.errorListeners.push(listener);
      },
      exit() {
        throw new Exit();
      },
    });
  }

  createConsole() {
    /** @type {Listener} */
    const log = (...values) => this.process.stdout.write(`${format(...values)}\n`);
    /** @type {Listener} */
    const error = (...values) => this.process.stderr.write(`${format(...values)}\n`);
    const ignore = () => {};
    const timers = { time: ignore, timeEnd: ignore, timeLog: ignore };
    return partial("console", {
      log,
      info: log,
      dir: log,
      table: log,
      error,
      warn: error,
      clear: ignore,
      ...timers,
    });
  }

  createReadline() {
    /** @type {Record<string, Listener[]>} */
    const listeners = { line: [], close: [] };
    let isOpen = true;
    const close = () => {
      if (!isOpen) return;
      isOpen = false;
      for (const listener of listeners.close) listener();
    };
    const readLine = () => {
      const line = isOpen ? this.unreadLines.shift() : undefined;
      if (line === undefined) return close();
      for (const listener of listeners.line) listener(line);
      this.later(readLine);
    };
    /** @type {(event: string, listener: Listener) => unknown} */
    const on = (event, listener) => {
      listeners[event]?.push(listener);
      if (event === "line") this.later(readLine);
      return reader;
    };
    /** @type {(prompt: string, listener: Listener) => void} */
    const question = (prompt, listener) => {
      this.process.stdout.write(prompt);
      if (this.unreadLines.length > 0) this.later(listener, this.unreadLines.shift());
    };
    const reader = partial("readline", { on, once: on, question, close });
    return reader;
  }

  /** @param {string} name */
  library(name) {
    const { host } = this;
    /** @param {string | number} path */
    function readFileSync(path) {
      const text = path === 0 || path === "/dev/stdin" ? host.input : host.readFile(String(path));
      if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      return text;
    }
    /** @type {Record<string, object>} */
    const libraries = {
      fs: { readFileSync, existsSync: (/** @type {string} */ path) => host.readFile(path) !== undefined },
      readline: { createInterface: () => this.createReadline() },
      util: { format },
      os: { EOL: "\n" },
      perf_hooks: { performance },
      process: this.process,
      vm: {
        /** @type {(code: string, parameters: string[], options: { filename: string }) => Function} */
        compileFunction: (code, parameters, { filename }) => host.compile(code, parameters, filename),
      },
    };
    if (!(name in libraries)) throw new Error(`Cannot find module '${name}' outside Node`);
    return partial(name, libraries[name]);
  }

  /**
   * @param {string} path
   * @param {string} from The file that requires it.
   */
  require(path, from) {
    if (!path.startsWith(".")) return this.library(path.replace(/^node:/, ""));
    const name = decodeURIComponent(new URL(path, `file:///${from}`).pathname.slice(1));
    return this.load(this.host.readFile(name) === undefined ? `${name}.js` : name);
  }

  /** @param {string} name */
  load(name) {
    const loaded = this.modules.get(name);
    if (loaded) return loaded.exports;
    const text = this.host.readFile(name);
    if (text === undefined) throw new Error(`Cannot find module '${name}'`);
    const module = { exports: {} };
    this.modules.set(name, module);
    const require = (/** @type {string} */ path) => this.require(path, name);
    const names = {
      require: Object.assign(require, { main: this.modules.get(this.host.main) }),
      module,
      exports: module.exports,
      process: this.process,
      console: this.console,
      global: globalThis,
      __dirname: ".",
      __filename: name,
      /** @type {(task: Listener, delay: number, ...values: unknown[]) => number} */
      setTimeout: (task, _delay, ...values) => this.later(task, ...values),
      setImmediate: (/** @type {Listener} */ task) => this.later(task),
      clearTimeout: (/** @type {number} */ id) => this.tasks.delete(id),
    };
    // In a function of its own, the program may declare any of those names again.
    const code = `(() => {${asScript(text)}\n})();`;
    this.host.compile(code, Object.keys(names), name).apply(module.exports, Object.values(names));
    return module.exports;
  }

  async runToEnd() {
    this.load(this.host.main);
    await this.host.settle();
    for (const [id, task] of this.tasks) {
      this.tasks.delete(id);
      task();
      await this.host.settle();
    }
  }
}

/**
 * Runs a program until it waits for nothing more. It rejects with the program's uncaught error.
 * @param {Host} host
 */
async function runProgram(host) {
  const node = new NodeStandIn(host);
  try {
    await node.runToEnd();
  } catch (error) {
    if (!(error instanceof Exit)) {
      for (const listener of node.errorListeners) listener(error);
      throw error;
    }
  }
  for (const listener of node.exitListeners) listener();
}

module.exports = { Exit, runProgram };
