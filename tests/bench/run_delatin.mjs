// Fits delatin's mesh to a file of 32-bit floats, and prints it as JSON with the median time of seven fits.
// Usage: node run_delatin.mjs MODULE HEIGHTS WIDTH HEIGHT MOST_TRIANGLES
import {readFileSync} from 'node:fs';
import {pathToFileURL} from 'node:url';

const [modulePath, heightsPath, ...numbers] = process.argv.slice(2);
const [width, height, mostTriangles] = numbers.map(Number);
const {default: Delatin} = await import(pathToFileURL(modulePath));
const heights = new Float32Array(new Uint8Array(readFileSync(heightsPath)).buffer);

let mesh;
const seconds = [];
for (let round = 0; round < 7; ++round) {
    const start = performance.now();
    mesh = new Delatin(heights, width, height);
    // A step adds one triangle or two.
    while (mesh.triangles.length / 3 + 2 <= mostTriangles && mesh.getMaxError() > 0) {
        mesh.refine();
    }
    seconds.push((performance.now() - start) / 1000);
}
seconds.sort((a, b) => a - b);
console.log(JSON.stringify({seconds: seconds[3], coords: mesh.coords, triangles: mesh.triangles}));
