// A pointer chooses in menus, and turns the camera. On a touch screen the page also draws a gamepad, so the game's own
// hints name its buttons.
import { element } from "./elements.js";
import { pressButton } from "./gamepads.js";

/** @typedef {import("./player.js").Game} Game */

const touchPad = -1;

/**
 * Follows each finger that lands on `target` until it lifts, wherever it moves.
 * @param {HTMLElement} target
 * @param {(event: PointerEvent) => void} move
 * @param {() => void} lift
 */
function follow(target, move, lift) {
  target.onpointerdown = (event) => {
    target.setPointerCapture(event.pointerId);
    move(event);
  };
  target.onpointermove = (event) => target.hasPointerCapture(event.pointerId) && move(event);
  target.onpointerup = target.onpointercancel = lift;
  target.oncontextmenu = (event) => event.preventDefault();
}

/** @param {() => Game} game */
function addStick(game) {
  const stick = element("stick");
  /** @type {(right: number, down: number) => void} Each is from -1 to 1. */
  const lean = (right, down) => {
    game().padAxis(touchPad, 0, right);
    game().padAxis(touchPad, 1, down);
    element("knob").style.translate = `${75 * right}% ${75 * down}%`;
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const box = stick.getBoundingClientRect();
    const reachPx = 0.4 * box.width;
    const right = (event.clientX - box.left - box.width / 2) / reachPx;
    const down = (event.clientY - box.top - box.height / 2) / reachPx;
    const beyond = Math.max(1, Math.hypot(right, down));
    lean(right / beyond, down / beyond);
  };
  follow(stick, move, () => lean(0, 0));
}

/** @param {() => Game} game */
function addButtons(game) {
  for (const button of element("touch").querySelectorAll("button")) {
    /** @param {boolean} isDown */
    const press = (isDown) => {
      button.classList.toggle("down", isDown);
      pressButton(game(), touchPad, button.dataset.button ?? "", Number(isDown));
    };
    follow(button, () => press(true), () => press(false));
  }
}

/** @param {() => Game} game Gives the game that is running. */
export function listenToPointers(game) {
  addStick(game);
  addButtons(game);
  const screen = element("screen");
  follow(screen, (event) => game().drag(Math.round(event.movementX), Math.round(event.movementY)), () => {});
  screen.onclick = (event) =>
    game().click(Math.round(event.offsetX), Math.round(event.offsetY), screen.clientWidth, screen.clientHeight);

  /** @param {boolean} isShown */
  const showPad = (isShown) => {
    if (isShown && element("touch").hidden) { // A lean that is over before the next tick turns the hints to a pad's.
      game().padAxis(touchPad, 2, 1);
      game().padAxis(touchPad, 2, 0);
    }
    element("touch").hidden = !isShown;
  };
  showPad(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && showPad(true));
  addEventListener("keydown", () => showPad(false));
}
