/**
 * The player's keys and buttons. This folder is a whole sudoku player that knows nothing of the
 * server or the desk: whoever opens it says where hints come from and where results go.
 */
import { button, html } from "../dom.js";
import { clock } from "../words.js";
import { linkShortcut } from "./chain.js";
import { loadFile, saveFile } from "./files.js";
import { DIRECTIONS, Player } from "./player.js";
import { zoomShortcuts } from "./zoom.js";

/** @import {Puzzle} from "../api.js" */
/** @import {Shortcut} from "../keys.js" */
/** @import {Host} from "./player.js" */

const TICK_MILLISECONDS = 500;

/** @type {(player: Player) => Shortcut[]} */
function shortcutsOf(player) {
  const { game } = player;
  const symbols = player.symbols.slice(1, player.puzzle.size + 1).map((one) => one.toLowerCase());
  const range = `${player.symbols[1]}–${player.symbols[symbols.length]}`;
  /** @param {string} key */
  const digitOf = (key) => symbols.indexOf(key.slice(-1)) + 1;
  return [
    { keys: Object.keys(DIRECTIONS), does: "Move", run: (key) => player.moveSelection(key) },
    { keys: symbols, shown: range, does: "Write a digit",
      run: (key) => player.write(digitOf(key)) },
    { keys: symbols.map((symbol) => `Shift+${symbol}`), shown: `Shift+${range}`,
      does: "Pencil mark", run: (key) => player.write(digitOf(key), true) },
    { keys: ["Backspace", "Delete", "0"], shown: "Backspace", does: "Erase",
      run: () => player.write(0) },
    { keys: ["m"], does: "Pencil on or off", run: () => player.togglePencil() },
    { keys: ["Shift+m"], does: "Auto marks",
      run: () => player.change(() => game.fillMarks()) },
    { keys: ["z", "Ctrl+z"], does: "Undo", run: () => player.change(() => game.travel("undo")) },
    { keys: ["y", "Ctrl+y", "Ctrl+Shift+z"], shown: "y", does: "Redo",
      run: () => player.change(() => game.travel("redo")) },
    { keys: ["h"], does: "Hint; again for more", run: () => player.hint() },
    linkShortcut(() => player.reader),
    ...zoomShortcuts(player.board.zoom),
    { keys: ["p"], does: "Pause", run: () => player.pause(!player.isPaused) },
  ];
}

/** @param {Player} player */
function padOf(player) {
  const { size, pictures } = player.puzzle;
  const keys = player.symbols.slice(1, size + 1).map((symbol, index) => {
    const key = button(symbol, () => player.write(index + 1));
    if (pictures) key.replaceChildren(html("img", { src: pictures[index], alt: symbol }));
    return key;
  });
  const pad = html("div", { class: "pad", role: "group", "aria-label": player.words.digits }, keys);
  const rows = size > 9 ? 2 : 1;
  pad.style.setProperty("--columns", `${size / rows}`);
  player.message.style.setProperty("--pad-rows", `${rows}`);
  return pad;
}

/** @param {Player} player */
function panelOf(player) {
  const { game, puzzle, words } = player;
  const isTest = Boolean(player.host.findSteps);
  const reset = button(words.reset, () => player.reset());
  return html("section", { class: "card controls", "aria-label": isTest && "Test solve" },
    html("div", { class: "row spread clock" },
      html("span", {}, player.timer, isTest && puzzle.minutes !== null &&
        html("span", { class: "muted" }, ` estimate ${clock(puzzle.minutes * 60)}`)),
      player.pauseButton, !isTest && reset),
    player.board.zoom.element,
    padOf(player),
    html("div", { class: "tools" }, player.pencilButton,
      button(words.erase, () => player.write(0)),
      button(words.undo, () => player.change(() => game.travel("undo")), { "data-key": "Z" }),
      button(words.redo, () => player.change(() => game.travel("redo")), { "data-key": "Y" }),
      isTest && player.hintButton),
    player.message,
    isTest && html("div", { class: "row quiet extras" },
      button("Auto marks", () => player.change(() => game.fillMarks())),
      reset,
      button("Save", () => saveFile(player), { title: "Save your progress as an .sdx file" }),
      button("Load", () => loadFile(player), { title: "Load progress from an .sdx file" }),
      button("Print", () => print())));
}

/**
 * Call `enter` once the stage and the panel are on the page.
 * @param {Puzzle} puzzle
 * @param {Host} host
 */
export function openPlayer(puzzle, host) {
  const player = new Player(puzzle, host);
  const { game } = player;
  const listening = new AbortController();
  let ticker = 0;
  return {
    stage: player.stage,
    panel: panelOf(player),
    shortcuts: shortcutsOf(player),
    enter() {
      const { signal } = listening;
      ticker = setInterval(() => player.tick(), TICK_MILLISECONDS);
      addEventListener("pagehide", () => game.save(), { signal });
      addEventListener("storage", ({ key }) => key === game.key && player.catchUp(), { signal });
      // A reload hides the page too, so this pause is kept only once the user is back to see it.
      addEventListener("visibilitychange", () => player.pause(true, !document.hidden), { signal });
      player.pause(game.state.isPaused || document.hidden, false);
      player.board.zoom.fit(player.board.element.getBoundingClientRect().width);
      player.finish();
    },
    leave() {
      clearInterval(ticker);
      listening.abort();
      game.runClock(false);
    },
  };
}
