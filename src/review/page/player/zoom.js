/** Which part of a board is on show, and a row of small maps for choosing it. */
import { html, svg } from "../dom.js";

/** @import {Step} from "../api.js" */
/** @import {Shortcut} from "../keys.js" */
/** @import {Words} from "./labels.js" */
/** @import {Lattice} from "./lattice.js" */

const SMALLEST_CELL_PIXELS = 26;

export class Zoom {
  /** @param {Lattice} lattice @param {Words} words @param {() => void} changed */
  constructor(lattice, words, changed) {
    this.lattice = lattice;
    this.changed = changed;
    this.every = [...lattice.grids.keys()];
    /** The user's choice, which a step overrides while it is shown. */
    this.chosen = this.every;
    this.shown = this.every;
    this.selected = -1;
    /** @type {string | undefined} */
    this.stepText = undefined;
    this.choices = [this.every, ...this.every.map((grid) => [grid])];
    this.buttons = this.choices.map((grids, index) => {
      const name = index === 0 ? words.whole
        : words.grids[index - 1] ?? `The ${lattice.grids[index - 1].name} grid`;
      return html("button", { type: "button", title: name, "aria-label": name,
        onclick: () => this.choose(grids) }, this.map(grids));
    });
    this.element = this.every.length > 1 && html("div", { class: "zoom" }, this.buttons);
  }

  /** @param {number[]} lit */
  map(lit) {
    const { grids, side, size } = this.lattice;
    /** @type {(grid: number, style: string) => Element} */
    const square = (grid, style) => svg("rect",
      { x: grids[grid].col, y: grids[grid].row, width: size, height: size, class: style });
    return svg("svg", { viewBox: `0 0 ${side + 2} ${side + 2}`, "aria-hidden": "true" },
      this.every.map((grid) => square(grid, "")), lit.map((grid) => square(grid, "lit")));
  }

  /** @param {number[]} grids */
  choose(grids) {
    this.chosen = grids;
    this.show(grids);
  }

  /** Shows one grid if the whole board is too small to tap. @param {number} width */
  fit(width) {
    const { lattice, selected } = this;
    if (selected >= 0 && width < lattice.side * SMALLEST_CELL_PIXELS)
      this.choose(lattice.gridsAt(lattice.spots[selected]).slice(0, 1));
  }

  /** The whole board, and then each grid in turn. */
  cycle() {
    const index = this.choices.findIndex((grids) => `${grids}` === `${this.shown}`);
    this.choose(this.choices[(index + 1) % this.choices.length]);
  }

  /** @param {number[]} grids */
  show(grids) {
    this.shown = grids;
    this.buttons.forEach((choice, index) =>
      choice.setAttribute("aria-pressed", `${`${this.choices[index]}` === `${grids}`}`));
    this.changed();
  }

  /**
   * Turns to a new step's grids, or goes after a selection that has left the grid on show.
   * @type {(step: Step | undefined, selected: number) => void}
   */
  follow(step, selected) {
    const holding = selected < 0 ? [] : this.lattice.gridsAt(this.lattice.spots[selected]);
    const hasLeft = selected !== this.selected && holding.length > 0 &&
      !holding.some((grid) => this.chosen.includes(grid));
    if (hasLeft) this.chosen = [holding[0]];
    if (hasLeft || step?.text !== this.stepText)
      this.show(step?.focus ?? this.chosen);
    [this.selected, this.stepText] = [selected, step?.text];
  }
}

/** @type {(zoom: Zoom) => Shortcut[]} */
export const zoomShortcuts = (zoom) => (zoom.element
  ? [{ keys: ["+", "="], shown: "+", does: "Each grid in turn, or the whole board",
    run: () => zoom.cycle() }] : []);
