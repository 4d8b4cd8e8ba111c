// Loads a sheet with PixiJS's own loader, and prints what that made of it as JSON.
// Usage: node load_in_pixi.mjs NODE_MODULES SHEET.json
import {readFileSync} from 'node:fs';
import {basename, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';

const [nodeModules, sheetPath] = process.argv.slice(2);
globalThis.navigator ??= {userAgent: ''};
const pixi = await import(pathToFileURL(resolve(nodeModules, 'pixi.js/lib/index.mjs')));

// What a browser would do: fetch files, and find a picture's size.
pixi.DOMAdapter.set({
    ...pixi.BrowserAdapter,
    getBaseUrl: () => '/',
    fetch: async (path) => new Response(readFileSync(path)),
});
pixi.extensions.add({
    extension: {type: pixi.ExtensionType.LoadParser, priority: pixi.LoaderParserPriority.High + 1},
    id: 'png-size',
    test: (path) => path.endsWith('.png'),
    async load(path) {
        const png = readFileSync(path);
        const size = {width: png.readUInt32BE(16), height: png.readUInt32BE(20)};
        return new pixi.Texture({source: new pixi.TextureSource({...size, label: basename(path)})});
    },
});

await pixi.Assets.init({skipDetections: true});
const first = await pixi.Assets.load(sheetPath);

const loaded = {frames: {}, animations: {}, animations_by_name: {}};
for (const sheet of [first, ...first.linkedSheets]) {
    for (const [name, texture] of Object.entries(sheet.textures)) {
        const {anchor, width, height} = new pixi.Sprite(texture);
        const {frame, trim} = texture;
        loaded.frames[name] = {
            image: texture.source.label,
            rect: [frame.x, frame.y, frame.width, frame.height],
            offset: [trim?.x ?? 0, trim?.y ?? 0],
            whole: [width, height],
            pivot: [anchor.x, anchor.y],
        };
    }
    for (const [name, textures] of Object.entries(sheet.animations)) {
        const times = sheet.data.meta.durations_ms[name];
        const steps = (list) => list.map((texture, index) => [texture?.label ?? null, times[index]]);
        loaded.animations[name] = steps(textures);
        loaded.animations_by_name[name] = steps(pixi.AnimatedSprite.fromFrames(sheet.data.animations[name]).textures);
    }
}
console.log(JSON.stringify(loaded));
