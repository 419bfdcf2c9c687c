// Runs the page with a stub in the app's place. The test then calls `window.queensHost` as the app would, and reads the
// events that the app would get.

import { withServer } from "./browser.js";
import { isAppModule, sendFile } from "./server.js";
import { waitFor } from "./wait.js";

/** @typedef {import("./app-page.js").AppPage} AppPage */

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");
/** It makes the canvas focusable, as the engine does. */
const STUB_BINDINGS = Buffer.from(`export default () => {
  document.querySelector("canvas").tabIndex = 0;
  window.pageEvents = [];
  queensHost.connect((json) => pageEvents.push(JSON.parse(json)));
  queensHost.address();
};`);

/** @type {import("./server.js").SendFile} */
export function sendWithStubApp(response, file) {
  let { bytes } = file;
  if (isAppModule(file)) bytes = EMPTY_MODULE;
  if (/^queens-.*\.js$/.test(file.name)) bytes = STUB_BINDINGS;
  sendFile(response, { ...file, bytes, headers: { ...file.headers, "content-length": bytes.length } });
}

/**
 * Opens a link and waits for the stub to start. The cover is still up.
 * @param {AppPage} app
 * @param {string} query
 */
export async function startStubApp(app, query) {
  await app.page.goto(app.site.address + query);
  await waitFor("the stub app", () => app.page.evaluate(() => "pageEvents" in window));
}

/**
 * Runs `use` on a page whose stub app has taken over.
 * @param {import("./browser.js").PageOptions} options
 * @param {(app: AppPage) => Promise<unknown>} use
 */
export function withStubApp(options, use) {
  return withServer(sendWithStubApp, options, async (app) => {
    await startStubApp(app, "");
    await app.page.evaluate(() => window.queensHost.report("paused", "0", "0", "", ""));
    await use(app);
  });
}

/**
 * Waits for the first event of a kind, and takes it off the list.
 * @param {AppPage} app
 * @param {string} kind
 * @returns {Promise<any>} What it carries.
 */
export async function takeEvent(app, kind) {
  const event = await waitFor(`the event ${kind}`, () =>
    app.page.evaluate((kind) => {
      const index = window.pageEvents.findIndex((event) =>
        typeof event === "string" ? event === kind : kind in event,
      );
      return index >= 0 && window.pageEvents.splice(index, 1)[0];
    }, kind),
  );
  return typeof event === "string" ? undefined : Object.values(event)[0];
}

/**
 * Runs `program.py`, unless the job says otherwise.
 * @param {AppPage} app
 * @param {string} program
 * @param {Partial<ScriptJob>} [job] Its files are added to the program.
 * @returns {Promise<JobResult>}
 */
export async function runScript(app, program, job) {
  const name = `program.${job?.extension ?? "py"}`;
  /** @type {ScriptJob} */
  const wholeJob = {
    extension: job?.extension ?? "py",
    arguments: [name],
    input: "",
    seconds: 60,
    maxCharacters: 100 << 20,
    ...job,
    files: [[name, program], ...(job?.files ?? [])],
  };
  await app.page.evaluate((json) => {
    window.queensHost.runScript(json);
  }, JSON.stringify(wholeJob));
  return takeEvent(app, "jobResult");
}
