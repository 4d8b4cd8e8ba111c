// A packaged game on a server of the test's own, and headless Chromium to play it.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const bin = process.env.ORRERY_BIN;
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "orrery-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

if (!fs.existsSync(`${bin}/players/web`)) {
  console.log("Skipped: scripts/build-players web has not been run.");
  process.exit(77);
}

export const orrery = (...words) => JSON.parse(execFileSync(`${bin}/orrery`, [...words, "--json"]));

const { chromium } = createRequire(`${root}/build/npm/`)("playwright-core");

export const launch = (...flags) =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
  });

/** Serves `folder` deep in a site, with no header but a script's and a page's type. `spoil` may change an answer. */
export async function serve(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const site = { bytes: 0, paths: [], spoil: (_name, file) => file };
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, site.url).pathname).replace("/some/deep folder/", "");
    const file = fs.existsSync(`${folder}/${name}`) && site.spoil(name, fs.readFileSync(`${folder}/${name}`));
    site.paths.push(name);
    site.bytes += file ? file.length : 0;
    response.writeHead(file ? 200 : 404, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" });
    response.end(file || "");
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready).unref());
  site.url = `http://127.0.0.1:${server.address().port}/some/deep%20folder/index.html`;
  return site;
}

/** The page's `faults` are its errors, WebGL's complaints, and requests to any other site. */
export async function open(context, url, prepare) {
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (line) => /GL_INVALID|WebGL: INVALID/.test(line.text()) && page.faults.push(line.text()));
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || page.faults.push(request.url()));
  if (prepare) {
    await page.addInitScript(prepare);
  }
  await page.goto(url);
  return page;
}

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    for (; left > 0; --left) {
      await new Promise(requestAnimationFrame);
    }
  }, count);

export async function shown(page) {
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.locator("#progress").waitFor({ state: "hidden" });
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 4);
  }
}

/** Does something again and again until `isDone` holds. */
export async function until(isDone, action) {
  for (let tries = 0; !(await isDone()); ++tries) {
    if (tries === 300) {
      throw new Error(`never came true: ${isDone}`);
    }
    await action();
  }
}

/** By ImageMagick, in decibels. */
export function psnr(first, second) {
  return parseFloat(spawnSync("compare", ["-metric", "PSNR", first, second, "null:"], { encoding: "utf8" }).stderr) || 99;
}
