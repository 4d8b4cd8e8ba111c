// Fetches the game's files as they are needed. pipeline/package/web_bundles.h describes the bundles.
import { element, tell, withdraw } from "./elements.js";
import { decodePicture } from "./pictures.js";

/** @typedef {{url: string, bytes: number, paths: string[], needs: string[]}} Bundle */
/** @typedef {Map<string, Uint8Array>} Files By path. */

/** A download that has brought nothing for this long has failed. */
const patienceMs = 30_000;

/**
 * @param {string | URL} url
 * @param {RequestInit} options
 */
export async function fetchOrThrow(url, options = {}) {
  const response = await fetch(url, options);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response;
}

/** @type {((value: unknown) => void)[]} Resumes each download that has failed. */
const waiting = [];

/**
 * Tries until it works. After a failure, all downloads wait until the user asks or the network comes back.
 * @template Result
 * @param {() => Promise<Result>} download
 * @returns {Promise<Result>}
 */
export async function persist(download) {
  for (;;) {
    try {
      return await download();
    } catch (error) {
      const isOurs = error instanceof Error && error.name === "Error";
      const reason = isOurs ? error.message : "the connection failed, or the file is damaged";
      tell("download", `A part of the game could not be downloaded: ${reason}. Your saved game is safe.`, {
        "Try again": tryAgain,
      });
      await new Promise((resume) => waiting.push(resume));
    }
  }
}

function tryAgain() {
  withdraw("download");
  for (const resume of waiting.splice(0)) {
    resume(undefined);
  }
}

addEventListener("online", tryAgain);

/** @param {Uint8Array<ArrayBuffer>} bundle */
async function unpack(bundle) {
  let at = bundle.indexOf(10) + 1;
  /** @type {[path: string, bytes: number][]} */
  const contents = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  /** @type {Files} */
  const files = new Map();
  for (const [path, bytes] of contents) {
    const file = bundle.slice(at, at + bytes);
    files.set(path, path.endsWith(".png") ? await decodePicture(file) : file);
    at += bytes;
  }
  return files;
}

export class Downloads {
  /** @type {Map<string, Bundle>} By the path of each file in it. */
  #bundles = new Map();
  /** @type {Map<Bundle, Promise<void>>} */
  #begun = new Map();
  /** @type {Map<Bundle, number>} The bytes that have come of each bundle, since all were last done. */
  #received = new Map();
  #unfinished = 0;
  #install;

  /**
   * @param {Bundle[]} bundles
   * @param {(files: Files) => Promise<void>} install Takes a bundle's files, after those of the bundles that it needs.
   */
  constructor(bundles, install) {
    this.#install = install;
    for (const bundle of bundles) {
      for (const path of bundle.paths) {
        this.#bundles.set(path, bundle);
      }
    }
  }

  /**
   * Resolves once the file, and all that it needs, is installed.
   * @param {string} path
   * @returns {Promise<void>}
   */
  need(path) {
    const bundle = this.#bundles.get(path);
    if (bundle && !this.#begun.has(bundle)) {
      this.#begun.set(bundle, this.#bring(bundle));
    }
    return (bundle && this.#begun.get(bundle)) ?? Promise.resolve();
  }

  /** @param {Bundle} bundle */
  async #bring(bundle) {
    ++this.#unfinished;
    const [files] = await Promise.all([
      persist(async () => unpack(await this.#fetch(bundle))),
      ...bundle.needs.map((path) => this.need(path)),
    ]);
    await this.#install(files);
    if (--this.#unfinished === 0) {
      this.#received.clear();
    }
  }

  /** @param {Bundle} bundle */
  async #fetch(bundle) {
    const stall = new AbortController();
    let timer = 0;
    let bytes = 0;
    const note = () => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(new Error("the server stopped answering")), patienceMs);
      this.#received.set(bundle, bytes);
      this.#showProgress();
    };
    const count = new TransformStream({
      transform(chunk, output) {
        bytes += chunk.length;
        note();
        output.enqueue(chunk);
      },
    });
    // A bundle's name is its hash, so a cached one is good, unless it has failed once.
    const cache = this.#received.has(bundle) ? "reload" : "default";
    note();
    try {
      const { body } = await fetchOrThrow(bundle.url, { signal: stall.signal, cache });
      const unzipped = body?.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(unzipped).arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  }

  #showProgress() {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    bar.max = [...this.#received.keys()].reduce((sum, bundle) => sum + bundle.bytes, 0);
    bar.value = [...this.#received.values()].reduce((sum, bytes) => sum + bytes, 0);
  }
}
