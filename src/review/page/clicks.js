/**
 * The second half of a double click must not do a second thing. It is dropped where the first may
 * have changed what is under the mouse: if either is in a dialog, or on a `data-once` control.
 */

/** No key has been pressed since the last click. */
let followsClick = false;
let wasRisky = false;

/** @param {MouseEvent} event */
function screen(event) {
  const target = /** @type {Element} */ (event.target);
  const isRisky = target.closest("dialog, [data-once]") !== null;
  if (event.detail > 1 && followsClick && (isRisky || wasRisky)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    [followsClick, wasRisky] = [true, isRisky];
  }
}

export function guardDoubleClicks() {
  // The press itself would move the focus, and with it the queue's cursor.
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"]))
    addEventListener(type, screen, true);
  addEventListener("keydown", () => (followsClick = false), true);
}
