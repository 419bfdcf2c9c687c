// The main tasks in Firefox and in WebKit, over WebDriver. Each browser has to agree on the role and name of what is pressed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Builder, Key } from "selenium-webdriver";

import { serve, until } from "./site.js";
import { BY_MOUSE, WITHOUT_SIGHT } from "./tasks.js";

const KEYS = { Tab: Key.TAB, Enter: Key.ENTER, End: Key.END, ArrowDown: Key.ARROW_DOWN, ArrowRight: Key.ARROW_RIGHT };
const miniBrowser = readdirSync("/usr/lib").filter((name) => name.endsWith("linux-gnu")).flatMap((system) =>
  readdirSync(`/usr/lib/${system}`).filter((name) => name.startsWith("webkit2gtk-")).map((name) => `/usr/lib/${system}/${name}/MiniBrowser`)).at(-1);
const BROWSERS = {
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary: miniBrowser, args: ["--automation", "--geometry=1300x900"] } }],
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function userOf(driver, site) {
  const status = () => driver.executeScript(() => ({ text: document.getElementById("status").textContent, state: document.getElementById("status").dataset.state }));
  const find = (role, name) => until(`the ${role} ${name}`, () => driver.executeScript((role, name) =>
    [...document.querySelectorAll(`[role=${role}]`)].find((found) => (found.getAttribute("aria-label") ?? found.textContent).startsWith(name)), role, name));
  async function findAsRead(role, name, rest) {
    await find(role, name);
    await sleep(rest);
    const found = await find(role, name);
    assert.equal(await found.getAriaRole(), role);
    assert.ok((await found.getAccessibleName()).startsWith(name));
    return found;
  }
  return {
    find,
    async open(query) {
      await driver.get(site.address + query);
      const { text, state } = await until("the app", async () => status().then((now) => now.state !== "loading" && now));
      assert.notEqual(state, "error", text);
      await find("grid", "Board");
    },
    says: (text) => until(`the status to say ${text}`, async () => (await status()).text.includes(text)),
    async keys(...keys) {
      for (const key of keys.map((name) => KEYS[name] ?? name)) await driver.actions().keyDown(key).pause(80).keyUp(key).pause(500).perform();
    },
    reload: () => driver.navigate().refresh(),
    focused: () => driver.executeScript(() => document.activeElement.textContent),
    clipboard: () => execFileSync("xclip", ["-o", "-selection", "clipboard"], { encoding: "utf8" }),
    activate: async (role, name) => driver.executeScript((found) => found.click(), await findAsRead(role, name, 1000)),
    async press(role, name) {
      await driver.actions().move({ origin: await findAsRead(role, name, 500) }).pause(2000).press().pause(80).release().perform();
    },
  };
}

for (const [browser, [program, capabilities]] of Object.entries(BROWSERS)) {
  describe(browser, () => {
    let server, driver;
    before(async () => {
      const port = await freePort();
      server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
      await until(program, () => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, () => false));
      driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
      if (browser === "Firefox") await driver.manage().window().setRect({ width: 1300, height: 900 });
    });
    after(async () => {
      await driver?.quit();
      server.kill();
    });

    /** Each test has a site of its own, and so a store of its own. */
    async function withSite(use) {
      const site = await serve();
      await use(userOf(driver, site), site).finally(site.close);
    }
    for (const [name, task] of Object.entries({ ...WITHOUT_SIGHT, ...BY_MOUSE })) test(name, () => withSite(task));

    test("after one visit it works with no network", () => withSite(async (user, site) => {
      await user.open("");
      await until("the release to be stored", () => driver.executeScript(() => navigator.serviceWorker.controller !== null));
      site.close();
      await user.open("?step=982");
      await user.find("gridcell", "(4, 1): queen of a solution");
    }));
  });
}
