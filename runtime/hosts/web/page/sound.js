// Plays the game's mix. An AudioWorklet would need HTTPS, so short buffers are queued a little ahead of time.

const mixRateHz = 44_100;
const bufferFrames = 1_024;
const aheadS = 0.1;

export class Sound {
  #context = new AudioContext({ sampleRate: mixRateHz });
  #queuedFrames = 0;
  #game;

  /** @param {() => import("./player.js").Game} game Gives the game that is running. */
  constructor(game) {
    this.#game = game;
    // A browser keeps a page silent until its user does something.
    for (const type of ["keydown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => this.#context.resume());
    }
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#context.suspend() : this.#context.resume(),
    );
    setInterval(() => this.fill(), 20);
  }

  fill() {
    const context = this.#context;
    const nowFrames = Math.ceil(context.currentTime * mixRateHz);
    if (this.#queuedFrames < nowFrames) { // The queue ran dry.
      this.#queuedFrames = nowFrames + bufferFrames;
    }
    while (context.state === "running" && this.#queuedFrames < nowFrames + aheadS * mixRateHz) {
      const samples = this.#game().mix(bufferFrames);
      const buffer = context.createBuffer(2, bufferFrames, mixRateHz);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < bufferFrames; ++frame) {
          channel[frame] = samples[2 * frame + side];
        }
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#queuedFrames / mixRateHz);
      this.#queuedFrames += bufferFrames;
    }
  }
}
