// The browser decodes the game's pictures, and the player gets them as uncompressed TGA.

/** @type {WebGL2RenderingContext | null} */
let scratch = null;

/**
 * A 2D canvas would round each colour by its alpha, so the pixels are read through WebGL.
 * @param {ImageBitmap} bitmap
 * @param {Uint8Array} rgba
 */
function readPixels(bitmap, rgba) {
  if (!scratch || scratch.isContextLost()) {
    scratch = document.createElement("canvas").getContext("webgl2");
  }
  const gl = scratch;
  if (!gl) {
    throw new Error("the graphics are not available");
  }
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  if (gl.getError() !== gl.NO_ERROR) {
    throw new Error("the graphics cannot hold one of its pictures");
  }
}

/** @param {Uint8Array<ArrayBuffer>} file A WebP or a PNG. */
export async function decodePicture(file) {
  const headerBytes = 18;
  const trueColour = 2;
  const alphaAndTopRowFirst = 0x28;
  const bitmap = await createImageBitmap(new Blob([file]), { premultiplyAlpha: "none", colorSpaceConversion: "none" });
  const tga = new Uint8Array(headerBytes + 4 * bitmap.width * bitmap.height);
  const header = new DataView(tga.buffer);
  header.setUint8(2, trueColour);
  header.setUint16(12, bitmap.width, true);
  header.setUint16(14, bitmap.height, true);
  header.setUint8(16, 32);
  header.setUint8(17, alphaAndTopRowFirst);
  readPixels(bitmap, tga.subarray(headerBytes));
  bitmap.close();
  for (let at = headerBytes; at < tga.length; at += 4) { // TGA has blue first.
    const red = tga[at];
    tga[at] = tga[at + 2];
    tga[at + 2] = red;
  }
  return tga;
}
