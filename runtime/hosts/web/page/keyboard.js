// Gives the game each key by its USB HID usage id, which goes by the key's place and not by the layout.

/**
 * @param {string} prefix
 * @param {Iterable<string | number>} endings
 */
const named = (prefix, endings) => [...endings].map((ending) => prefix + ending);

/** From usage id 4 on. */
const mainKeys = [
  ...named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...named("Digit", "1234567890"),
  "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash",
  "IntlHash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock",
  ...named("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
  "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
  ...named("Arrow", ["Right", "Left", "Down", "Up"]),
  "NumLock",
  ...named("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
  "IntlBackslash",
];

/** From usage id 224 on. */
const modifierKeys = ["Left", "Right"].flatMap((side) => ["Control", "Shift", "Alt", "Meta"].map((key) => key + side));

const usageIds = new Map([
  ...mainKeys.map((code, index) => /** @type {const} */ ([code, 4 + index])),
  ...modifierKeys.map((code, index) => /** @type {const} */ ([code, 224 + index])),
]);

/** The browser keeps these, to reload and to open its tools. */
const browserKeys = new Set(["F5", "F12"]);

export class Keyboard {
  /** Set while the game has a use for typed text. */
  takesText = false;
  /** @type {Set<number>} */
  #held = new Set();
  #game;

  /** @param {() => import("./player.js").Game} game Gives the game that is running. */
  constructor(game) {
    this.#game = game;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#release(usageIds.get(event.code)));
    addEventListener("blur", () => this.#held.forEach((id) => this.#release(id)));
  }

  /** @param {string} code */
  tap(code) {
    const id = usageIds.get(code) ?? 0;
    this.#game().key(id, true, false);
    this.#release(id);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const id = usageIds.get(event.code);
    // Tab leads to the page's own buttons, which then have the keys.
    const isForPage = event.target instanceof HTMLButtonElement || (event.code === "Tab" && !this.takesText);
    if (isForPage || event.metaKey || browserKeys.has(event.code)) {
      return;
    }
    event.preventDefault();
    if (id !== undefined) {
      this.#held.add(id);
      this.#game().key(id, true, event.repeat);
    }
    const isLetter = [...event.key].length === 1 && (!event.ctrlKey || event.getModifierState("AltGraph"));
    if (isLetter) {
      this.#game().text(event.key);
    }
  }

  /** @param {number | undefined} id */
  #release(id) {
    if (id !== undefined) {
      this.#held.delete(id);
      this.#game().key(id, false, false);
    }
  }
}
