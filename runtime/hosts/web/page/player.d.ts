// The module that Emscripten builds from ../main.cpp, as far as the page uses it.

export interface Settings {
  gameFolder: string;
  userFolder: string;
  level: string;
  replay: string;
  language: string;
  tester: string;
  quality: object;
  seed: number;
  heldTick: number;
}

export interface Status {
  heavyRumble: number;
  lightRumble: number;
  isFullscreen: boolean;
  takesText: boolean;
  isWaiting: boolean;
  result: string;
  error: string;
}

export interface Game {
  delete(): void;
  hasStarted(): boolean;
  advance(elapsedMs: number): void;
  draw(widthPx: number, heightPx: number): string;
  mix(frames: number): Float32Array;
  takeStatus(): Status;
  forgetGraphics(): void;
  reloadSounds(): void;
  rest(): void;
  key(code: number, isDown: boolean, isRepeat: boolean): void;
  text(typed: string): void;
  drag(rightPx: number, downPx: number): void;
  click(xPx: number, yPx: number, widthPx: number, heightPx: number): void;
  padButton(pad: number, code: number, isDown: boolean): void;
  padAxis(pad: number, axis: number, share: number): void;
  padRemoved(pad: number): void;
}

export interface FileSystem {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  stat(path: string): { ino: number };
}

export interface Player {
  FS: FileSystem;
  Quality: Record<string, object>;
  Game: new (settings: Settings, fetch: (path: string) => void) => Game;
  isSave(file: Uint8Array): boolean;
  openCanvas(selector: string): boolean;
}

export default function createPlayer(options: { wasmBinary: Uint8Array }): Promise<Player>;
