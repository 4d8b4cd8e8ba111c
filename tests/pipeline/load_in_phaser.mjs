// Loads a sheet with Phaser's own loader, plays its animations, and prints what came of that as JSON.
// Usage: node load_in_phaser.mjs NODE_MODULES SHEET.json atlas|multiatlas
import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {basename, dirname, resolve} from 'node:path';

const [nodeModules, sheetPath, method] = process.argv.slice(2);

// What a browser would do: fetch files, and find a picture's size.
globalThis.XMLHttpRequest = class {
    open(_method, path) {
        this.path = path;
    }
    send() {
        Object.assign(this, {status: 200, readyState: 4, responseText: readFileSync(this.path, 'utf8')});
        setImmediate(() => this.onload({target: this}));
    }
};
globalThis.Image = class {
    set src(path) {
        const png = readFileSync(path);
        Object.assign(this, {name: basename(path), width: png.readUInt32BE(16), height: png.readUInt32BE(20)});
        setImmediate(() => this.onload());
    }
};
globalThis.HTMLCanvasElement = class {};
globalThis.window = {};
globalThis.document = {createElement: () => ({getContext: () => ({})})};

// The whole of Phaser wants a canvas, so its parts are joined here as a game joins them.
const require = createRequire(import.meta.url);
const source = resolve(nodeModules, 'phaser/src');
const part = (path) => require(resolve(source, path));
require.cache[require.resolve(resolve(source, 'device'))] = {loaded: true, exports: {os: {}, features: {}}};
const EventEmitter = require(resolve(nodeModules, 'eventemitter3'));
part('loader/filetypes/AtlasJSONFile');
part('loader/filetypes/MultiAtlasFile');
const game = {
    events: new EventEmitter(),
    config: {loaderImageLoadType: 'HTMLImageElement', loaderMaxParallelDownloads: 32, loaderLocalScheme: []},
};
game.textures = new (part('textures/TextureManager'))({...game, events: new EventEmitter()});
game.cache = new (part('cache/CacheManager'))(game);
const anims = new (part('animations/AnimationManager'))(game);
game.events.emit('boot');
const scene = {sys: {...game, game, anims, settings: {loader: {}}}};
const load = new (part('loader/LoaderPlugin'))(scene);

if (method === 'atlas') {
    load.atlas('sheet', sheetPath.replace(/json$/, 'png'), sheetPath);
} else {
    load.multiatlas('sheet', sheetPath, dirname(sheetPath));
}
const ticker = setInterval(() => load.update(), 1);
await new Promise((done) => load.once('complete', done).start());
clearInterval(ticker);

const texture = game.textures.get('sheet');
const loaded = {frames: {}, animations: {}};
for (const name of texture.getFrameNames()) {
    const frame = texture.get(name);
    loaded.frames[name] = {
        image: frame.source.image.name,
        rect: [frame.cutX, frame.cutY, frame.cutWidth, frame.cutHeight],
        offset: [frame.x, frame.y],
        whole: [frame.realWidth, frame.realHeight],
        pivot: frame.customPivot ? [frame.pivotX, frame.pivotY] : null,
    };
}
for (const config of texture.customData.anims ?? []) {
    const animation = anims.create({...config, defaultTextureKey: 'sheet'});
    const sprite = Object.assign(new EventEmitter(), {scene, setSizeToFrame() {}, setOrigin() {}});
    const player = new (part('animations/AnimationState'))(sprite);
    player.play(animation.key);
    loaded.animations[animation.key] = animation.frames.map(() => {
        const step = [sprite.frame.name, player.nextTick];
        player.update(0, player.nextTick);
        return step;
    });
}
console.log(JSON.stringify(loaded));
