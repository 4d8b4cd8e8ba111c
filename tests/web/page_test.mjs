// A small game in a browser: its devices, its saves, and all that can go wrong.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { after, afterEach, test } from "node:test";
import { bin, frames, launch, open, orrery, press, scratch, serve, shown, until } from "./site.mjs";

const title = `<script>alert(1)</script> "Ünï" & {{title}}`;
const project = `${scratch}/game`;
execFileSync(`${bin}/orrery`, ["new", project]);
fs.writeFileSync(`${project}/orrery.yaml`, `format: 1\nname: ${JSON.stringify(title)}\n`);
orrery("solve", project, "--direct", "--keep");
const game = orrery("package", project, "--for", "web", "-o", `${scratch}/web`);
const site = await serve(`${scratch}/web`);
const browser = await launch();
after(() => browser.close());
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const newContext = (options) => browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
const levelUrl = JSON.parse(fs.readFileSync(`${scratch}/web/game.json`)).bundles.find((bundle) =>
  bundle.paths.includes("levels/first-flight.lvl")).url;
const hasSave = (page) => page.locator("#download-save").isVisible();
const message = (page, words) => page.getByRole("alert").getByText(words).waitFor();

async function start(context, options = "", prepare = null) {
  const page = await open(context, site.url + options, prepare);
  await shown(page);
  return page;
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(button, { exact: true }).click()]);
  return file.path();
}

test("the same project gives the same zip, which has the page at its top", () => {
  const again = orrery("package", project, "--for", "web", "-o", `${scratch}/again`, "--cache", `${scratch}/cache`);
  assert.ok(fs.readFileSync(again.archive).equals(fs.readFileSync(game.archive)));
  execFileSync("unzip", ["-q", game.archive, "-d", `${scratch}/unzipped`]);
  execFileSync("diff", ["--recursive", "--exclude", "manifest.json", `${scratch}/web`, `${scratch}/unzipped`]);
  assert.match(fs.readFileSync(`${scratch}/web/LICENSES.txt`, "utf8"), /Emscripten[^]*musl/);
});

test("a replay gives its result", async () => {
  const replay = `${project}/replays/first-flight-direct.replay`;
  fs.copyFileSync(replay, `${scratch}/web/a.replay`);
  const page = await start(await newContext(), "?replay=a.replay&tick=1000000");
  const { outcome, ticks, hash } = orrery("replay", project, replay);
  assert.deepEqual(await page.evaluate(() => window.orreryResult), { outcome, ticks, hash });
  await message(await open(await newContext(), `${site.url}?replay=//127.0.0.1:1/a.replay`), "game's own site");
  await message(await open(await newContext(), `${site.url}?level=<b>none`), "no level '<b>none'");
});

test("the title stays text, a level comes when it is chosen, and the save outlives the tab", async () => {
  const context = await newContext();
  site.paths = [];
  const page = await start(context);
  assert.equal(await page.title(), title);
  assert.equal(await page.locator("h1").textContent(), title);
  assert.ok(!site.paths.includes(levelUrl) && !(await hasSave(page)));
  await until(() => site.paths.includes(levelUrl), () => press(page, "Enter"));
  await shown(page);
  await frames(page, 10);
  const save = fs.readFileSync(await download(page, "Download save"));
  assert.deepEqual(page.faults, []);
  await page.close();
  assert.deepEqual(fs.readFileSync(await download(await start(context), "Download save")), save);

  const other = await start(await newContext());
  await other.locator("#save-file").setInputFiles({ name: "no.sav", mimeType: "", buffer: Buffer.from("no") });
  await message(other, "not a saved game");
  await other.locator("#save-file").setInputFiles({ name: "game.sav", mimeType: "", buffer: save });
  assert.deepEqual(fs.readFileSync(await download(other, "Download save")), save);
});

test("a tester's run makes sound, and its grades come back in a file that Orrery reads", async () => {
  const page = await start(await newContext(), "?level=first-flight", () => {
    const begin = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.isHeard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      begin.call(this, when);
    };
  });
  await page.keyboard.down("ArrowUp");
  await page.waitForFunction(() => window.isHeard);
  await page.keyboard.up("ArrowUp");
  await press(page, "F8");
  await page.keyboard.type("Tester <1>");
  await press(page, "ArrowDown", "ArrowRight");
  fs.cpSync(await download(page, "Download feedback"), `${project}/.orrery/playtests/sent.playtest`);
  assert.match(JSON.stringify(orrery("grades", project)), /Tester <1>/);
});

test("a gamepad and a finger each start a game", async () => {
  const padded = await start(await newContext(), "", () => {
    window.pad = { index: 0, axes: [0, 0, 0, 0], buttons: [{ value: 0 }] };
    navigator.getGamepads = () => [null, window.pad];
  });
  await until(() => hasSave(padded), async () => {
    await padded.evaluate(() => (window.pad.buttons[0].value ^= 1));
    await frames(padded, 4);
  });
  await padded.close();
  const touched = await start(await newContext({ hasTouch: true, isMobile: true }));
  await until(() => hasSave(touched), () => touched.getByText("A", { exact: true }).tap());
  await touched.touchscreen.tap(20, 20);
  await touched.getByText("Full screen").tap();
  await touched.waitForFunction(() => document.fullscreenElement);
});

test("a tap on the title's first row starts a game", async () => {
  const page = await start(await newContext({ hasTouch: true, isMobile: true }));
  await page.touchscreen.tap(180, 162);
  await until(() => hasSave(page), () => frames(page, 1));
});

test("a download that fails or is damaged can be tried again", async () => {
  site.spoil = (name, file) => name !== levelUrl && file;
  const page = await open(await newContext(), `${site.url}?level=first-flight`);
  await message(page, "the server answered 404");
  site.spoil = (name, file) => (name === levelUrl ? file.fill(0, 200, 240) : file);
  await page.getByText("Try again").click();
  await message(page, "the file is damaged");
  site.spoil = (_name, file) => file;
  await page.getByText("Try again").click();
  await shown(page);
});

test("a lost context is told of, and the game goes on once it is back", async () => {
  const page = await start(await newContext(), "?level=first-flight&tick=30");
  const picture = () => page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return document.getElementById("screen").toDataURL();
  });
  const before = await picture();
  await page.evaluate(() => {
    window.loser = document.getElementById("screen").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await message(page, "reset the graphics");
  await page.evaluate(() => window.loser.restoreContext());
  await page.getByText("reset the graphics").waitFor({ state: "detached" });
  assert.ok((await picture()) === before);
  assert.deepEqual(page.faults, []);
});

test("no WebGL 2, and storage that is forbidden or full, each get a message", async () => {
  await message(await open(await newContext(), site.url, () => (HTMLCanvasElement.prototype.getContext = () => null)),
    "needs WebGL 2");
  const troubles = {
    "does not let the game store": () => (IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    }),
    "storage is full": () => (IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
  };
  for (const [words, prepare] of Object.entries(troubles)) {
    const page = await start(await newContext(), "", prepare);
    await until(() => hasSave(page), () => press(page, "Enter"));
    await message(page, words);
    assert.ok(fs.statSync(await download(page, "Download save")).size > 0);
    await page.close();
  }
});

test("orrery play --web serves this computer alone", async (test) => {
  const server = spawn(`${bin}/orrery`, ["play", project, "--web", "--port", "0", "--no-browser"]);
  test.after(() => server.kill());
  const url = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
  await shown(await open(await newContext(), url));
  const status = async (options) => (await once(http.get(url, options), "response"))[0].statusCode;
  assert.equal(await status({ path: "/../../orrery.yaml" }), 404);
  assert.equal(await status({ headers: { Host: "another.example" } }), 403);
});
