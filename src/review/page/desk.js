/** The review desk's views, which the studio has too. */
import { visit } from "./address.js";
import { undo } from "./decisions.js";
import { overviewView } from "./overview.js";
import { puzzleView } from "./puzzle.js";
import { queueView } from "./queue.js";
import { rateView } from "./rate.js";

/** @import {Row} from "./shell.js" */

/**
 * @param {string} home The overview's path. Unless it is "", the other views stand under it.
 * @param {string} label The overview's.
 * @returns {Row[]}
 */
export function deskViews(home, label) {
  const shortcuts = [
    { keys: ["u"], does: "Undo the last decision", run: () => undo() },
    { keys: ["o"], does: "Overview", run: () => visit(`#/${home}`) },
    { keys: ["q"], does: "Queue", run: () => visit("#/queue") },
    { keys: ["Shift+q"], does: "Needs a look", run: () => visit("#/look") },
    { keys: ["i"], does: "Rate or import a puzzle", run: () => visit("#/rate") },
  ];
  const under = home || undefined;
  return [
    { path: home, build: overviewView, label, shortcuts },
    { path: "queue", build: queueView, label: "Queue", under, shortcuts },
    { path: "look", build: queueView, label: "Needs a look", under, shortcuts },
    { path: "rate", build: rateView, label: "Rate a puzzle", under, shortcuts },
    { path: "puzzle", build: puzzleView, under, shortcuts },
  ];
}
