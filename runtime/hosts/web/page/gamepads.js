// Gives the game the browser's gamepads, in the codes of runtime/player/keys.h and events.h.

/** @typedef {import("./player.js").Game} Game */

/** @type {Record<string, number>} */
const buttonCodes = {
  a: 0, b: 1, x: 2, y: 3, back: 4, guide: 5, start: 6, leftStick: 7, rightStick: 8,
  leftShoulder: 9, rightShoulder: 10, up: 11, down: 12, left: 13, right: 14,
};

/** @type {Record<string, number | undefined>} The game takes a trigger as an axis. */
const triggerAxes = { leftTrigger: 4, rightTrigger: 5 };

/** In the order of the W3C's standard gamepad, whose four axes are in the game's order. */
const standardButtons = [
  "a", "b", "x", "y", "leftShoulder", "rightShoulder", "leftTrigger", "rightTrigger",
  "back", "start", "leftStick", "rightStick", "up", "down", "left", "right", "guide",
];

/**
 * @param {Game} game
 * @param {number} pad
 * @param {string} name
 * @param {number} share How far it is pressed, from 0 to 1.
 */
export function pressButton(game, pad, name, share) {
  const axis = triggerAxes[name];
  if (axis === undefined) {
    game.padButton(pad, buttonCodes[name], share > 0.5);
  } else {
    game.padAxis(pad, axis, share);
  }
}

export class Gamepads {
  /** @type {Map<number, number[]>} Each pad's axes and then its buttons, as the game last heard of them. */
  #known = new Map();

  /**
   * Sends what has changed.
   * @param {Game} game
   */
  poll(game) {
    const pads = connectedPads();
    for (const index of this.#known.keys()) {
      if (!pads.some((pad) => pad.index === index)) {
        this.#known.delete(index);
        game.padRemoved(index);
      }
    }
    for (const pad of pads) {
      const axes = pad.axes.slice(0, 4);
      const values = [...axes, ...pad.buttons.slice(0, standardButtons.length).map((button) => button.value)];
      const known = this.#known.get(pad.index) ?? [];
      this.#known.set(pad.index, values);
      values.forEach((value, index) => {
        if (value === (known[index] ?? 0)) {
          return;
        }
        if (index < axes.length) {
          game.padAxis(pad.index, index, value);
        } else {
          pressButton(game, pad.index, standardButtons[index - axes.length], value);
        }
      });
    }
  }

  /**
   * Runs the motors for a moment, so that they stop by themselves if the game does.
   * @param {number} strongMagnitude
   * @param {number} weakMagnitude
   */
  rumble(strongMagnitude, weakMagnitude) {
    for (const pad of strongMagnitude + weakMagnitude > 0 ? connectedPads() : []) {
      pad.vibrationActuator?.playEffect("dual-rumble", { duration: 80, strongMagnitude, weakMagnitude }).catch(() => {});
    }
  }
}

/** A browser may hide gamepads from a page on plain HTTP, or in a frame. */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
