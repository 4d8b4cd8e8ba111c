// The page's own buttons. They fade while the pointer rests.
import { element, tell } from "./elements.js";
import { feedbackName, saveName } from "./storage.js";

const idleMs = 3_000;
const largestSaveBytes = 1 << 20;

/** @param {boolean} isWanted */
export function setFullscreen(isWanted) {
  if (document.fullscreenEnabled && isWanted !== Boolean(document.fullscreenElement)) {
    // A browser refuses unless its user has just done something.
    (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }
}

export class Bar {
  #userFiles;
  #timer = 0;
  #isFormOpen = false;

  /**
   * @param {import("./storage.js").UserFiles} userFiles
   * @param {(save: Uint8Array) => boolean} loadSave Returns false if that is no save of this version.
   * @param {() => void} closeForm Saves what a tester has entered.
   */
  constructor(userFiles, loadSave, closeForm) {
    this.#userFiles = userFiles;
    const chooser = /** @type {HTMLInputElement} */ (element("save-file"));
    element("download-feedback").onclick = () => {
      if (this.#isFormOpen) {
        closeForm();
      }
      if (userFiles.has(feedbackName)) {
        userFiles.download(feedbackName);
      } else {
        tell("feedback", "There is no feedback yet. Give the run a grade or a note first.", { OK() {} });
      }
    };
    element("download-save").onclick = () => userFiles.download(saveName);
    element("load-save").onclick = () => chooser.click();
    element("fullscreen").onclick = () => setFullscreen(!document.fullscreenElement);
    element("fullscreen").hidden = !document.fullscreenEnabled;
    chooser.onchange = async () => {
      const file = chooser.files?.[0];
      if (file && (file.size > largestSaveBytes || !loadSave(new Uint8Array(await file.arrayBuffer())))) {
        tell("save", `${file.name} is not a saved game that this version can read. Yours is as it was.`, { OK() {} });
      }
      chooser.value = "";
    };

    // A button that is clicked does not take the keys from the game.
    addEventListener("mousedown", (event) => event.target instanceof HTMLButtonElement && event.preventDefault());
    element("screen").addEventListener("pointerdown", () => this.#wake());
    addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.#wake());
    element("bar").hidden = false;
    this.#wake();
  }

  /** @param {boolean} isFormOpen The tester's form, which names the file to send back. */
  update(isFormOpen) {
    this.#isFormOpen = isFormOpen;
    if (isFormOpen) {
      this.#wake();
    }
    element("download-feedback").hidden = !isFormOpen && !this.#userFiles.has(feedbackName);
    element("download-save").hidden = !this.#userFiles.has(saveName);
  }

  #wake() {
    element("bar").classList.remove("idle");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => element("bar").classList.add("idle"), idleMs);
  }
}
