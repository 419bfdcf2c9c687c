// The user of tasks.js, in Chromium.

import { setTimeout as sleep } from "node:timers/promises";

const startingWith = (name) => new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);

export function userOf(app) {
  const { page } = app;
  async function find(role, start) {
    const name = startingWith(start);
    const found = (role === "paragraph" ? page.getByRole(role).filter({ hasText: name }) : page.getByRole(role, { name })).first();
    await found.waitFor({ state: "attached" });
    return found;
  }
  return {
    find,
    open: (query) => app.open(query),
    says: (text) => app.says(text),
    keys: (...keys) => app.keys(...keys),
    reload: () => app.reload(),
    focused: () => page.evaluate(() => document.activeElement.textContent),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async activate(role, name) {
      const found = await find(role, name);
      await sleep(1000);
      await found.dispatchEvent("click");
    },
    async press(role, name) {
      const found = await find(role, name);
      await found.hover();
      await sleep(2000);
      await found.click({ delay: 80 });
    },
  };
}
