/** The player on a page of its own, for readers. publish/web/page.c puts this in each such page. */
import { byId } from "../dom.js";
import { releaseKeys, runShortcut } from "../keys.js";
import { openPlayer } from "../player/controls.js";

/** A frame on another site may be refused storage. The game then lasts as long as the page. */
function standInForStorage() {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[name].setItem("trial", "");
      window[name].removeItem("trial");
    } catch {
      const items = new Map();
      Object.defineProperty(window, name, { value: { getItem: items.get.bind(items),
        setItem: items.set.bind(items), removeItem: items.delete.bind(items) } });
    }
  }
}

/** The board takes the keys, and a screen reader says so. @param {Element} stage */
function focusBoard(stage) {
  const board = /** @type {SVGSVGElement} */ (stage.querySelector(".board"));
  board.setAttribute("role", "application");
  board.setAttribute("tabindex", "0");
  board.setAttribute("aria-describedby", "rules");
}

standInForStorage();
const { words, ...puzzle } = JSON.parse(byId("puzzle").textContent ?? "");
const player = openPlayer(puzzle, { words });
byId("foot").before(player.stage, player.panel);
focusBoard(player.stage);
releaseKeys(player.shortcuts);
addEventListener("keydown", runShortcut);
player.enter();
