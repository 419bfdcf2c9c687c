// Runs one JavaScript program, with a stand-in for Node. It is a classic worker, since only `importScripts` can run
// code from text under the frame's policy, which forbids `eval`.

import { Exit, runProgram } from "../../assets/drivers/node_stand_in.cjs";

/** These are sent at once, so that a run which hangs early keeps its output. */
const UNBUFFERED_WRITES = 5000;
const MOST_BUFFERED_CHARACTERS = 1 << 14;

let buffer = "";
let writeCount = 0;
/** @type {{ address: string, fileName: string } | undefined} The last script that did not parse. */
let unparsed;

/** @param {WorkerReport} report */
function send(report) {
  postMessage(report);
}

function flush() {
  send({ stdout: buffer });
  buffer = "";
}

/** @param {string} text */
function write(text) {
  buffer += text;
  writeCount += 1;
  if (writeCount < UNBUFFERED_WRITES || buffer.length > MOST_BUFFERED_CHARACTERS) flush();
}

/**
 * @param {string} code
 * @param {string[]} parameters
 * @param {string} fileName
 * @returns {Function}
 */
function compile(code, parameters, fileName) {
  const source = `self.compiled = function (${parameters}) {${code}\n};\n//# sourceURL=${fileName}`;
  const address = `data:text/javascript,${encodeURIComponent(source)}`;
  unparsed = { address, fileName };
  Reflect.get(self, "importScripts")(address);
  unparsed = undefined;
  return Reflect.get(self, "compiled");
}

function settle() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * A syntax error has no stack, and only a worker that fails to start says on which line it is.
 * @param {string} address
 * @returns {Promise<ErrorEvent>}
 */
function syntaxErrorOf(address) {
  return new Promise((resolve) => {
    new Worker(address).addEventListener("error", (event) => {
      event.preventDefault();
      resolve(event);
    });
  });
}

/**
 * Reports an uncaught error in the form that Node does.
 * @param {any} error
 */
async function fail(error) {
  flush();
  if (error instanceof Exit) return send({ status: 0 });
  // Not translated: this is what Node would write, and the judge reads it.
  let stderr = `${error?.name ?? "Error"}: ${error?.message ?? error}\n${error?.stack}\n`;
  if (unparsed) {
    const { message, lineno } = await syntaxErrorOf(unparsed.address);
    stderr = `${unparsed.fileName}:${lineno}\nSyntaxError: ${message?.replace(/^.*SyntaxError: /, "")}\n`;
  }
  send({ stderr });
  send({ status: 1 });
}

/** @param {MessageEvent<{ job: ScriptJob }>} event */
async function runOrder({ data: { job } }) {
  const files = new Map(job.files);
  const [main, ...programArguments] = job.arguments;
  send("started");
  await runProgram({
    main,
    arguments: programArguments,
    input: job.input,
    readFile: (name) => files.get(name),
    compile,
    settle,
    write,
    writeError: (stderr) => send({ stderr }),
  });
  // A rejection that nothing handles is reported in a later task.
  await new Promise((resolve) => setTimeout(resolve, 0));
  flush();
  send({ status: 0 });
}

addEventListener("message", runOrder, { once: true });
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
