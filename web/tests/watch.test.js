// Watching, by mouse at a pixel ratio of 1 and by finger at 3.

import { after, test } from "node:test";

import { DEVICES, withHand } from "./hand.js";
import { serve } from "./site.js";

const site = await serve();
after(site.close);

const FIRST_ROUTE = [0, 4, 7, 5, 2, 6, 1, 3].map((x, y) => [x, y]);

for (const device of Object.keys(DEVICES)) {
  const byHand = (name, use) => test(`${device}: ${name}`, () => withHand(site, device, {}, use));

  byHand("Watch plays to the end", async (app, hand) => {
    await app.open("?speed=max");
    await hand.press(`first screen / ${hand.isFinger ? "Watch" : "Watch the computer"}`);
    await app.reaches({ state: "finished", step: 17868, routes: 92 });
  });

  byHand("watching: step, jump, drag, type, turn and reload", async (app, hand) => {
    await app.open("?step=100");
    await hand.press("watch / Step forward");
    await app.reaches({ step: 101 });
    await hand.press("watch / Step forward", 2);
    await app.reaches({ step: 103 });
    await hand.drag([hand.at("watch / Timeline", 0.1, 0.6), hand.at("watch / Timeline", 0.5, 0.6)]);
    await app.reaches({ step: 17868 / 2 });
    await app.keys("g");
    await app.page.getByLabel("Number").pressSequentially("982\n", { delay: 80 });
    await app.hasQuery("?step=982");
    await hand.rotate();
    await app.showsQueens(8, FIRST_ROUTE);
    await app.reload();
    await app.showsQueens(8, FIRST_ROUTE);
  });
}
