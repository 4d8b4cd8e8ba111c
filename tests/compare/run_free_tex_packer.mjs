// Packs a folder of PNG files with free-tex-packer-core's OptimalPacker, set as near as it can be to `orrery atlas`.
// Usage: node run_free_tex_packer.mjs NODE_MODULES FOLDER OUTPUT_FOLDER merge|keep
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {join, relative, resolve} from 'node:path';

const [nodeModules, folder, outputFolder, duplicates] = process.argv.slice(2);
const {packAsync} = createRequire(import.meta.url)(resolve(nodeModules, 'free-tex-packer-core'));

function filesUnder(parent) {
    return readdirSync(parent, {withFileTypes: true}).flatMap((entry) => {
        const path = join(parent, entry.name);
        return entry.isDirectory() ? filesUnder(path) : [path];
    });
}

const images = filesUnder(folder)
    .filter((path) => path.endsWith('.png'))
    .sort()
    .map((path) => ({path: relative(folder, path), contents: readFileSync(path)}));
const files = await packAsync(images, {
    textureName: 'peer',
    packer: 'OptimalPacker',
    width: 4096,
    height: 4096,
    padding: 1, // It pads every side of a sprite, so its gap is 2 px: it has no setting for 1.
    allowRotation: false,
    detectIdentical: duplicates === 'merge',
});
for (const file of files) {
    writeFileSync(join(outputFolder, file.name), file.buffer);
}
