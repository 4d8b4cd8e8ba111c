// The first sample in a browser, beside the desktop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, test } from "node:test";
import { frames, launch, open, orrery, psnr, root, scratch, serve, shown } from "./site.mjs";

const sample = `${root}/samples/campaign`;
const cache = ["--cache", `${scratch}/cache`];
const game = orrery("package", sample, "--for", "web", "-o", `${scratch}/web`, ...cache);
orrery("package", sample, "-o", `${scratch}/linux`, ...cache);
fs.cpSync(`${sample}/replays`, `${scratch}/web/replays`, { recursive: true });
const site = await serve(`${scratch}/web`);
const browser = await launch();
after(() => browser.close());

test("the title needs at most 3 MB, and the whole game 15", async (test) => {
  const page = await open(await browser.newContext({ viewport: { width: 320, height: 180 } }), site.url);
  await shown(page);
  test.diagnostic(`title: ${site.bytes} bytes; all: ${game.bytes}`);
  assert.ok(site.bytes <= 3e6);
  assert.ok(game.bytes <= 15e6);
  assert.deepEqual(page.faults, []);
  await page.close();
});

// One page runs them all, as starting a page takes far longer than a replay does.
test("every kept replay ends as on the desktop", async () => {
  const replays = fs.readdirSync(`${sample}/replays`);
  fs.writeFileSync(`${scratch}/web/blank.html`, '<progress id="progress"></progress><div id="messages"></div>');
  const page = await open(await browser.newContext(), site.url.replace("index", "blank"));
  const results = await page.evaluate(async (names) => {
    const { Downloads } = await import("./downloads.js");
    const { default: createPlayer } = await import("./player.js");
    let player;
    const downloads = new Downloads((await (await fetch("game.json")).json()).bundles, async (files) => {
      player ??= await createPlayer({ wasmBinary: files.get("player.wasm") });
      for (const [path, bytes] of files) {
        player.FS.mkdirTree(`/game/${path}`.replace(/\/[^/]*$/, ""));
        player.FS.writeFile(`/game/${path}`, bytes);
      }
    });
    await downloads.need("game.pak");
    const ends = [];
    for (const name of names) {
      player.FS.writeFile("/replay", new Uint8Array(await (await fetch(`replays/${name}`)).arrayBuffer()));
      const settings = { gameFolder: "/game", userFolder: "", level: "", replay: "/replay", language: "", tester: "" };
      let awaited;
      const run = new player.Game({ ...settings, quality: player.Quality.low, seed: 0, heldTick: 1e9 }, (path) => {
        awaited = downloads.need(path);
      });
      await awaited;
      run.advance(0);
      ends.push(JSON.parse(run.takeStatus().result));
      run.delete();
    }
    return ends;
  }, replays);
  assert.equal(replays.length, 32);
  replays.forEach((name, index) => {
    const { outcome, ticks, hash } = orrery("replay", sample, `${sample}/replays/${name}`);
    assert.deepEqual(results[index], { outcome, ticks, hash }, name);
  });
  await page.close();
});

for (const [level, tick, quality] of [["the-lure", 900, "high"], ["skerry-sound", 885, "medium"]]) {
  test(`${level} looks as on the desktop`, async (test) => {
    const replay = `replays/${level}-direct.replay`;
    const [desktop, web] = [`${scratch}/desktop.png`, `${scratch}/web.png`];
    execFileSync(`${scratch}/linux/play`, ["--replay", `${sample}/${replay}`, "--screenshot", desktop, "--tick", tick,
      "--quality", quality], { env: { ...process.env, SDL_VIDEODRIVER: "offscreen" } });
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
    const page = await open(context, `${site.url}?replay=${replay}&tick=${tick}&quality=${quality}`);
    await shown(page);
    await frames(page, 1);
    const picture = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return document.getElementById("screen").toDataURL().split(",")[1];
    });
    await page.close();
    fs.writeFileSync(web, picture, "base64");
    test.diagnostic(`PSNR ${psnr(desktop, web)} dB`);
    assert.ok(psnr(desktop, web) > 35);
    assert.deepEqual(page.faults, []);
  });
}
