// Works the page as a person does: a rest before each act, presses that take time, and no move that is not meant.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { withPage } from "./site.js";

const PLACES = JSON.parse(readFileSync(new URL("../../tests/places.json", import.meta.url)));
const [REST, PRESS] = [2000, 80];

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  phone: { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
};

export function withHand(site, device, options, use) {
  return withPage(site, { ...DEVICES[device], ...options }, async (app) => {
    await use(app, new Hand(app.page, device, await app.page.context().newCDPSession(app.page)));
  });
}

class Hand {
  constructor(page, device, session) {
    Object.assign(this, { page, device, session, isFinger: device === "phone" });
  }

  /** The point at these shares of a control's width and height. A control is named as `view / label`. */
  at(control, across = 0.5, down = 0.5) {
    const [left, top, right, bottom] = PLACES[`${this.device} / ${control}`];
    return { x: left + across * (right - left), y: top + down * (bottom - top) };
  }

  square(view, x, y) {
    return this.at(`${view} / board`, (x + 0.5) / 8, (y + 0.5) / 8);
  }

  /** A person sees the screen change before resting, however slowly it is drawn. */
  async rest() {
    for (let frame = 0; frame < 8; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await sleep(REST);
  }

  /** Not waited for within a gesture, since a slow frame would stretch the gesture. */
  touch(type, ...points) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  }

  async restOn(target) {
    const point = typeof target === "string" ? this.at(target) : target;
    if (!this.isFinger) await this.page.mouse.move(point.x, point.y);
    await this.rest();
    return point;
  }

  async press(target, times = 1) {
    const [point, sent] = [await this.restOn(target), []];
    const mouse = (type, clickCount) => this.session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount });
    for (let count = 1; count <= times; count++) {
      sent.push(this.isFinger ? this.touch("touchStart", point) : mouse("mousePressed", count));
      await sleep(PRESS);
      sent.push(this.isFinger ? this.touch("touchEnd") : mouse("mouseReleased", count));
      await sleep(PRESS);
    }
    await Promise.all(sent);
  }

  /** Presses a control of the top bar, which a phone keeps in its menu. */
  async choose(label) {
    if (this.isFinger) await this.press("watch / Menu");
    await this.press(`${this.isFinger ? "menu" : "watch"} / ${label}`);
  }

  /** Drags along each `[from, to]` at once: two make a pinch. */
  async drag(...strokes) {
    const points = (share) => strokes.map(([from, to]) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
    await this.restOn(points(0)[0]);
    await (this.isFinger ? this.touch("touchStart", ...points(0)) : this.page.mouse.down());
    for (let part = 1; part <= 12; part++) {
      await sleep(20);
      const [{ x, y }] = points(part / 12);
      await (this.isFinger ? this.touch("touchMove", ...points(part / 12)) : this.page.mouse.move(x, y));
    }
    await (this.isFinger ? this.touch("touchEnd") : this.page.mouse.up());
  }

  async rotate() {
    // A mouse that is left where it was may come to point at the board, and bring up a note over it.
    if (!this.isFinger) await this.page.mouse.move(0, 0);
    await this.rest();
    const { width, height } = this.page.viewportSize();
    await this.page.setViewportSize({ width: height, height: width });
  }
}
