// Starts the game: fetches the player and what the title needs, and reads the address's options.
import { Downloads, fetchOrThrow, persist } from "./downloads.js";
import { element, tell } from "./elements.js";
import { Frames } from "./frames.js";
import createPlayer from "./player.js";
import { UserFiles, userFolder } from "./storage.js";

/** @typedef {import("./player.js").Player} Player */

const gameFolder = "/game";
const options = new URLSearchParams(location.search);

/** @param {string} path */
const isSound = (path) => path.startsWith("sounds/");

/** Null if the browser has no WebGL 2. */
function suitableQuality() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) {
    return null;
  }
  const details = gl.getExtension("WEBGL_debug_renderer_info");
  const renderer = gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  if (/swiftshader|llvmpipe|basic render/i.test(renderer)) {
    return "low";
  }
  return matchMedia("(pointer: coarse)").matches ? "medium" : "high";
}

/**
 * Returns the replay's path in memory, which is empty if the address names none.
 * @param {Player} player
 */
async function fetchReplay(player) {
  const name = options.get("replay");
  if (!name) {
    return "";
  }
  const url = new URL(name, location.href);
  if (url.origin !== location.origin) {
    throw new Error("a replay must be on the game's own site");
  }
  const file = await persist(async () => (await fetchOrThrow(url, { mode: "same-origin" })).arrayBuffer());
  player.FS.writeFile("/replay", new Uint8Array(file));
  return "/replay";
}

/**
 * @param {Player} player
 * @param {import("./downloads.js").Files} files
 */
function writeFiles(player, files) {
  for (const [path, bytes] of files) {
    const whole = `${gameFolder}/${path}`;
    player.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    player.FS.writeFile(whole, bytes, { canOwn: true });
  }
}

async function start() {
  const quality = suitableQuality();
  if (!quality) {
    throw new Error("it needs WebGL 2, which this browser lacks or has turned off");
  }
  /** @type {{title: string, bundles: import("./downloads.js").Bundle[]}} */
  const index = await persist(async () => (await fetchOrThrow("game.json", { cache: "no-cache" })).json());

  // The bundle of game.pak needs that of the player, so the player comes first.
  /** @type {{player?: Player, frames?: Frames}} */
  const running = {};
  const downloads = new Downloads(index.bundles, async (files) => {
    const wasmBinary = files.get("player.wasm");
    if (wasmBinary) {
      running.player = await createPlayer({ wasmBinary });
    } else if (running.player) {
      writeFiles(running.player, files);
    }
    if ([...files.keys()].some(isSound)) {
      running.frames?.game.reloadSounds();
    }
  });
  await downloads.need("game.pak");
  const player = /** @type {Player} */ (running.player);
  if (!player.openCanvas("#screen")) {
    throw new Error("the browser gave it no WebGL 2 picture to draw in");
  }

  const userFiles = new UserFiles(player.FS, index.title);
  await userFiles.restore();
  const settings = {
    gameFolder,
    userFolder,
    level: options.get("level") ?? "",
    replay: await fetchReplay(player),
    language: options.get("language") ?? "",
    tester: options.get("tester") ?? "",
    quality: player.Quality[["low", "medium", "high"].find((name) => name === options.get("quality")) ?? quality],
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    heldTick: Number(options.get("tick") ?? -1),
  };
  const startGame = () => {
    const game = new player.Game(settings, (path) => downloads.need(path));
    if (!game.hasStarted()) {
      throw new Error(game.takeStatus().error);
    }
    return game;
  };
  running.frames = new Frames(player, startGame, userFiles);
  window.focus();

  // The sounds are one bundle, which no screen waits for but a level.
  const fetchSounds = () => downloads.need(index.bundles.flatMap((bundle) => bundle.paths).find(isSound) ?? "");
  for (const type of ["keydown", "pointerdown", "gamepadconnected"]) {
    addEventListener(type, fetchSounds, { once: true });
  }
}

/** @param {unknown} error */
function giveUp(error) {
  element("progress").hidden = true;
  const reason = error instanceof Error ? error.message : "it stopped for no known reason";
  tell("fatal", `The game cannot run: ${reason}. Any saved game is safe.`, { Reload: () => location.reload() });
}

addEventListener("error", (event) => giveUp(event.error));
addEventListener("unhandledrejection", (event) => giveUp(event.reason));
start().catch(giveUp);
