// Python and JavaScript in their sandboxed frame, without the app.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";

import { ALLOW_ERRORS } from "./support/browser.js";
import { listenOnLoopback } from "./support/server.js";
import { runScript, takeEvent, withStubApp } from "./support/stub-app.js";
import { waitFor } from "./support/wait.js";

test("a script gets its files, arguments and input, and each run starts afresh", () =>
  withStubApp({}, async (app) => {
    const program = "import sys, helper\nprint(helper.N, sys.argv[1], input())\nsys.left_over = 1\n";
    const job = {
      files: /** @type {ScriptJob["files"]} */ ([["helper.py", "N = 8"]]),
      arguments: ["program.py", "all"],
      input: "yes\n",
    };
    assert.deepEqual(await runScript(app, program, job), {
      stdout: "8 all yes\n",
      stderr: "",
      end: { status: 0 },
    });
    assert.match(await takeEvent(app, "info"), /^Fetching Python/);

    const { stderr, end } = await runScript(app, "import sys\nsys.left_over\n");
    assert.match(stderr, /"program.py", line 2.*AttributeError/s);
    assert.deepEqual(end, { status: 1 });
  }));

test("a script is stopped at its limits, and the frame goes when the app stops it", () =>
  withStubApp({}, async (app) => {
    const endless = await runScript(app, "while True:\n    pass\n", { seconds: 1 });
    assert.equal(endless.end, "outOfTime");
    const noisy = await runScript(app, "print('Q' * 2000)\n", { maxCharacters: 1000 });
    assert.equal(noisy.end, "tooMuchOutput");
    const recursive = await runScript(app, "def f():\n    f()\nf()\n");
    assert.match(recursive.stderr, /RecursionError/);
    await app.page.evaluate(() => window.queensHost.stopRunning());
    await waitFor("the frame to go", () => app.page.frames().length === 1);
  }));

test("JavaScript has Node's console and input, its errors have their lines, and it fetches no Python", () =>
  withStubApp(ALLOW_ERRORS, async (app) => {
    /** @type {string[]} */
    const requests = [];
    app.page.on("request", (request) => requests.push(request.url()));
    /** @param {string} program */
    const run = (program) => runScript(app, program, { extension: "js", input: "4\n", seconds: 3 });
    const reader = `require("readline").createInterface({ input: process.stdin })`;
    assert.deepEqual(await run(`${reader}.on("line", (n) => console.log("n:", +n, [[1, "Q"]]));`), {
      stdout: "n: 4 [ [ 1, 'Q' ] ]\n",
      stderr: "",
      end: { status: 0 },
    });
    assert.match((await run("let a;\na.b;\n")).stderr, /^TypeError.*program\.js:2/s);
    assert.match((await run("let a;\n\nif (a b) {}\n")).stderr, /^program\.js:3\nSyntaxError/);
    assert.match((await run("(async () => { await 0; null.b; })();")).stderr, /^TypeError/);
    assert.match((await run("process.hrtime();")).stderr, /Cannot find process.hrtime/);
    assert.equal((await run("for (;;);")).end, "outOfTime");
    assert.ok(!requests.some((address) => address.includes("pyodide")));
  }));

test("a site that lacks Python's files says so", () =>
  withStubApp(ALLOW_ERRORS, async (app) => {
    await app.page.route("**/pyodide.mjs", (route) => route.fulfill({ status: 404 }));
    assert.deepEqual((await runScript(app, "")).end, { failed: "notOnSite" });
    await app.page.route("**/pyodide.mjs", (route) => route.abort());
    assert.deepEqual((await runScript(app, "")).end, { failed: "notFetched" });
  }));

/**
 * A program that starts a worker, which tries each way to make a request and then prints what it can reach.
 * @param {string} host
 */
function probingProgram(host) {
  const probe = `
    const attempts = [
      () => fetch("http://${host}/fetch", { mode: "no-cors" }),
      () => import("http://${host}/import.js"),
      () => new WebSocket("ws://${host}/socket"),
      () => new EventSource("http://${host}/events"),
      () => new Worker("http://${host}/worker.js"),
      () => new Worker("data:text/javascript,fetch('http://${host}/nested')"),
      () => { const request = new XMLHttpRequest(); request.open("GET", "http://${host}/xhr", false); request.send(); },
    ];
    await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    const stores = await Promise.allSettled([async () => indexedDB.open("x"), async () => caches.keys()].map((open) => open()));
    await new Promise((resolve) => setTimeout(resolve, 2000));
    postMessage({ stdout: String([attempts.length, origin, typeof document, ...stores.map(({ status }) => status)]) });
    postMessage({ status: 0 });`;
  // The program's own end is kept from the page, so that the job lasts until the worker ends it.
  return `import js
from pyodide.ffi import to_js
post = js.postMessage
js.postMessage = js.Boolean
js.probe = js.Worker.new(${JSON.stringify(`data:text/javascript,${encodeURIComponent(probe)}`)}, to_js({"type": "module"}))
js.probe.onmessage = lambda event, post=post: post(event.data)`;
}

test("the frame lets no request out, and has no storage and no page", async (context) => {
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  server.on("upgrade", (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  context.after(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${await listenOnLoopback(server)}`;

  await withStubApp(ALLOW_ERRORS, async (app) => {
    const request = `import js\nrequest = js.XMLHttpRequest.new()\nrequest.open("GET", "http://${host}/python", False)\nrequest.send()`;
    assert.match((await runScript(app, request)).stderr, /NetworkError/);
    assert.equal((await runScript(app, probingProgram(host))).stdout, "7,null,undefined,rejected,rejected");
    const script = `const request = new XMLHttpRequest();\nrequest.open("GET", "http://${host}/script", false);\nrequest.send();`;
    assert.match((await runScript(app, script, { extension: "js" })).stderr, /NetworkError/);
    assert.deepEqual(requests, []);
    // The page itself can reach the server, so the empty list does mean that the frame refused.
    await app.page.evaluate((address) => fetch(address, { mode: "no-cors" }), `http://${host}/page`);
    assert.deepEqual(requests, ["/page"]);
  });
});
