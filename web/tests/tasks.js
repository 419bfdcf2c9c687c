// What a student does, by role and name alone. Every browser runs these.
//
// A `user` can `open` a link, `find` an element by its role and the start of its name, `activate` it as a screen reader
// does, `press` it with the mouse, type `keys`, name what is `focused`, wait until the page `says` something, and `reload`.

import assert from "node:assert/strict";

import { until } from "./site.js";

const isOn = (user, start) => until(`the focus on ${start}`, async () => (await user.focused()).startsWith(start));

export const WITHOUT_SIGHT = {
  async watching(user) {
    await user.open("?size=4&step=1&panels=code,stack,tree,log");
    await user.find("gridcell", "(1, 1): attacked from (0, 0)");
    await user.activate("button", "Step forward");
    await user.says("(0, 1) is attacked along a column by the queen on (0, 0).");
    await user.find("paragraph", "Current line 4: if");
    await user.find("paragraph", "solve(y = 1) x = 0");
    await user.activate("button", "Next solution");
    await user.find("gridcell", "(1, 0): queen of a solution");
    await user.find("option", "route1:(1, 0)(3, 1)(0, 2)(2, 3)");
    await user.activate("treeitem", "(0, 0): finished");
    await user.find("gridcell", "(0, 0): queen");
    await user.keys("End");
    await user.find("paragraph", "Result: 2 solutions");
  },

  async "solving by hand"(user) {
    await user.open("?size=4");
    await user.activate("button", "Try it yourself");
    await user.activate("gridcell", "(0, 0): free");
    await user.activate("button", "Hint");
    await user.says("It cannot be completed from here");
    await user.activate("gridcell", "(0, 0): queen");
    await user.activate("gridcell", "(1, 0): free");
    await user.keys("ArrowDown");
    await isOn(user, "(1, 1): attacked from (1, 0)");
    await user.keys("ArrowRight", "ArrowRight", "Enter");
    await isOn(user, "(3, 1): queen");
    await user.activate("gridcell", "(0, 2): free");
    await user.activate("gridcell", "(2, 3): free");
    await user.says("Solved!");
  },

  async "an exercise"(user) {
    await user.open("?predict=2");
    await user.find("paragraph", "8 × 8, with a queen on (0, 0)");
    await user.keys("Tab", "ArrowDown", "ArrowRight", "ArrowRight");
    await isOn(user, "(2, 1): empty");
    await user.keys("Enter");
    await user.says("Right");
    await user.keys("Enter");
    await user.find("heading", "Question 2 of 2");
    await isOn(user, "(2, 1)");
    await user.activate("gridcell", "(0, 7)");
    await user.says("Not quite");
    await user.keys("Enter");
    await user.says("The exercise is over: 1 of 2");
  },
};

export const BY_MOUSE = {
  async "watching to the end, going to a step, and a reload"(user) {
    await user.open("?speed=max");
    await user.press("button", "Watch the computer");
    await user.find("paragraph", "Result: 92 solutions");
    await user.keys("g");
    await user.find("dialog", "Go to a step");
    await user.keys("9", "8", "2", "Enter");
    await user.find("gridcell", "(4, 1): queen of a solution");
    await user.reload();
    await user.find("gridcell", "(4, 1): queen of a solution");
  },

  async "a race"(user) {
    await user.open("?step=0&speed=max");
    await user.press("button", "Compare");
    await user.press("button", "Play");
    await user.says("wins");
    await user.find("paragraph", "solutions: Backtracking 1");
  },

  async "copying a link"(user) {
    await user.open("?step=7");
    await user.press("button", "Share");
    await user.press("button", "Copy the link");
    await user.find("paragraph", "Copied the link");
    assert.match(await user.clipboard(), /\?step=7&notation=xy$/);
  },

  async "counting in a worker"(user) {
    await user.open("?size=14&edit");
    await user.press("button", "In how many ways?");
    await user.says("It can be completed in 365,596 ways.");
  },

  async "a program"(user) {
    await user.open("?program");
    await user.press("button", "Find the bug 1");
    await user.press("button", "Run");
    await user.says("Line 18 kept a queen on row 1, column 1");
  },
};
