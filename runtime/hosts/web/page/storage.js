// Keeps the player's own files, which are the saved game and a tester's feedback, in the browser's IndexedDB.
import { offerDownload, tell, withdraw } from "./elements.js";

export const userFolder = "/user";
export const saveName = "game.sav";
export const feedbackName = "feedback.playtest";

const storeName = "files";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class UserFiles {
  #files;
  #title;
  /** @type {IDBDatabase | null} Null if it could not be read. Nothing is then written, over what it may hold. */
  #database = null;
  /** @type {Map<string, number>} The inode of each file when it was last stored. The game replaces a file whole. */
  #inodes = new Map();
  /** @type {Set<string>} */
  #unstored = new Set();

  /**
   * @param {import("./player.js").FileSystem} files
   * @param {string} title Games on one site share its storage, and are told apart by this.
   */
  constructor(files, title) {
    this.#files = files;
    this.#title = title;
    files.mkdirTree(userFolder);
    addEventListener("beforeunload", (event) => {
      if (this.#unstored.size > 0) {
        event.preventDefault();
      }
    });
  }

  async restore() {
    try {
      const opening = indexedDB.open(`Orrery: ${this.#title}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
      const database = await answerTo(opening);
      const store = database.transaction(storeName).objectStore(storeName);
      const [names, contents] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
      names.forEach((name, index) => this.#files.writeFile(`${userFolder}/${name}`, contents[index]));
      this.#takeChanges();
      this.#database = database;
    } catch {
      this.#tellOfTrouble("This browser does not let the game store anything.");
    }
  }

  /** @param {string} name */
  has(name) {
    return this.#inodes.has(name);
  }

  /** @param {string} name */
  download(name) {
    offerDownload(name, this.#files.readFile(`${userFolder}/${name}`));
    this.#unstored.delete(name);
  }

  /**
   * Puts a save in place of the present one, which is kept under another name. Call before the game starts.
   * @param {Uint8Array} bytes
   */
  replaceSave(bytes) {
    const path = `${userFolder}/${saveName}`;
    if (this.has(saveName)) {
      this.#files.writeFile(`${path}.replaced`, this.#files.readFile(path));
    }
    this.#files.writeFile(path, bytes);
    this.#inodes.delete(saveName);
  }

  /** Stores what the game has written since the last call, with any file that could not be stored before. */
  async storeChanges() {
    const changed = this.#takeChanges();
    changed.forEach((name) => this.#unstored.add(name));
    if (changed.length === 0 || !this.#database) {
      return;
    }
    try {
      // The save goes by itself and first, so that feedback which does not fit cannot hold it back.
      const names = [...this.#unstored].sort((one, other) => Number(other === saveName) - Number(one === saveName));
      await Promise.all(names.map((name) => this.#store(name)));
      withdraw("storage");
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#tellOfTrouble(isFull ? "The browser's storage is full." : "The browser refused to store your progress.");
    }
  }

  /** @param {string} name */
  async #store(name) {
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(storeName, "readwrite");
    transaction.objectStore(storeName).put(this.#files.readFile(`${userFolder}/${name}`), name);
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#unstored.delete(name);
  }

  #takeChanges() {
    const changed = [];
    for (const name of this.#files.readdir(userFolder).filter((entry) => !entry.startsWith("."))) {
      const inode = this.#files.stat(`${userFolder}/${name}`).ino;
      if (this.#inodes.get(name) !== inode) {
        this.#inodes.set(name, inode);
        changed.push(name);
      }
    }
    return changed;
  }

  /** @param {string} cause */
  #tellOfTrouble(cause) {
    tell("storage", `${cause} You can play on. To keep your progress, choose Download save before you leave.`, {
      OK: () => {},
    });
  }
}
