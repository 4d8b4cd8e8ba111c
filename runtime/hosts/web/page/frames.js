// Runs the game a frame at a time, and does what it asks of the page.
import { Bar, setFullscreen } from "./bar.js";
import { element, tell, withdraw } from "./elements.js";
import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { listenToPointers } from "./pointers.js";
import { Sound } from "./sound.js";

/** More than this costs frames, and shows little more. */
const mostPixels = 2_560 * 1_440;

export class Frames {
  #canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
  #context = /** @type {WebGL2RenderingContext} */ (this.#canvas.getContext("webgl2"));
  #gamepads = new Gamepads();
  #hasContext = true;
  #lastMs = performance.now();
  /** What the game's own option last said. */
  #isFullscreen;
  #game;
  #keyboard;
  #sound;
  #userFiles;
  #bar;

  /**
   * @param {import("./player.js").Player} player
   * @param {() => import("./player.js").Game} startGame
   * @param {import("./storage.js").UserFiles} userFiles
   */
  constructor(player, startGame, userFiles) {
    this.#game = startGame();
    this.#keyboard = new Keyboard(() => this.#game);
    this.#sound = new Sound(() => this.#game);
    this.#userFiles = userFiles;
    /** @param {Uint8Array} save */
    const loadSave = (save) => {
      if (!player.isSave(save)) {
        return false;
      }
      this.#game.delete();
      userFiles.replaceSave(save);
      this.#game = startGame();
      return true;
    };
    this.#bar = new Bar(userFiles, loadSave, () => {
      this.#keyboard.tap("Escape");
      userFiles.storeChanges();
    });
    this.#isFullscreen = this.#game.takeStatus().isFullscreen;
    this.#matchFullscreenOption();
    document.addEventListener("fullscreenchange", () => this.#matchFullscreenOption());
    listenToPointers(() => this.#game);
    this.#watchContext();
    document.addEventListener("visibilitychange", () => this.#rest());
    requestAnimationFrame((nowMs) => this.#frame(nowMs));
  }

  get game() {
    return this.#game;
  }

  #rest() {
    this.#game.rest();
    this.#userFiles.storeChanges();
  }

  #watchContext() {
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for it back.
      this.#hasContext = false;
      this.#game.forgetGraphics();
      this.#rest();
      tell("graphics", "The browser has reset the graphics. The game is paused until they are back, and your saved " +
        "game is safe.", { Reload: () => location.reload() });
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#hasContext = true;
      withdraw("graphics");
    });
  }

  #fitCanvas() {
    const canvas = this.#canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (canvas.clientWidth * canvas.clientHeight)));
    const width = Math.max(1, Math.round(scale * canvas.clientWidth));
    const height = Math.max(1, Math.round(scale * canvas.clientHeight));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
  }

  /** @param {number} nowMs */
  #frame(nowMs) {
    const elapsedMs = nowMs - this.#lastMs;
    this.#lastMs = nowMs;
    if (this.#hasContext) {
      this.#gamepads.poll(this.#game);
      this.#game.advance(elapsedMs);
      this.#userFiles.storeChanges();
      this.#sound.fill();
      this.#fitCanvas();
      const failure = this.#game.draw(this.#canvas.width, this.#canvas.height);
      if (failure && !this.#context.isContextLost()) {
        throw new Error(failure);
      }
      this.#follow(this.#game.takeStatus());
    }
    requestAnimationFrame((nextMs) => this.#frame(nextMs));
  }

  /** @param {import("./player.js").Status} status */
  #follow(status) {
    element("progress").hidden = !status.isWaiting;
    element("cover").hidden ||= !status.isWaiting;
    this.#keyboard.takesText = status.takesText;
    this.#gamepads.rumble(status.heavyRumble, status.lightRumble);
    this.#bar.update(status.takesText);
    if (status.error) {
      tell("game", `The game met a problem: ${status.error}.`, { OK() {} });
    }
    if (status.result) {
      Object.assign(window, { orreryResult: JSON.parse(status.result) });
    }
    if (status.isFullscreen !== this.#isFullscreen) {
      this.#isFullscreen = status.isFullscreen;
      setFullscreen(status.isFullscreen);
    }
  }

  /** The user can enter or leave full screen without the game's knowing, so its option then follows the browser. */
  #matchFullscreenOption() {
    if (this.#isFullscreen !== Boolean(document.fullscreenElement)) {
      this.#keyboard.tap("F11");
    }
  }
}
