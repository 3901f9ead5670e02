// The bridge to the compiled program. types.d.ts lists its messages.
/* exported Program, element, fail */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Puts a sentence in place of the picture.
 * @param {unknown} cause
 */
function fail(cause) {
  element("sentence").className = "shown";
  element("sentence").textContent = typeof cause === "string" ? cause
    : `Backtrack Lab has stopped (${cause}). Reload the page to go on.`;
}

/** The compiled program, and the loop that draws its frames. It does nothing until one is due. */
class Program {
  /**
   * @param {Runtime} runtime
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} context
   * @param {string} folder where it keeps the user's work
   */
  constructor(runtime, canvas, context, folder) {
    this.runtime = runtime;
    this.canvas = canvas;
    this.context = context;
    runtime.GL.makeContextCurrent(runtime.GL.registerContext(context, {majorVersion: 2}));
    this.handle = runtime._program_open(runtime.stringToNewUTF8(folder));
    /** @type {((frame: Frame) => void)[]} */
    this.listeners = [];
    this.hasTouch = matchMedia("(pointer: coarse)").matches;
    this.hasFailed = false;
    this.isDrawDue = false;
    this.isWorking = false;
    this.timer = 0;
    // Messages come back at once, where timers would be slowed down.
    this.pump = new MessageChannel();
    this.pump.port1.onmessage = () => this.work();

    addEventListener("resize", () => this.redraw());
    this.watchDensity();
    canvas.addEventListener("webglcontextlost", event => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      runtime._program_forget_context();
      this.redraw();
    });
  }

  watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      this.redraw();
      this.watchDensity();
    }, {once: true});
  }

  /**
   * @param {Message} message
   * @returns {any}
   */
  ask(message) {
    if (this.hasFailed) return null;
    // Half of a surrogate pair is no text, and the encoder replaces it.
    const json = JSON.stringify(message, (_, value) =>
      typeof value === "string" ? new TextDecoder().decode(new TextEncoder().encode(value)) : value);
    const text = this.runtime.stringToNewUTF8(json);
    try {
      const reply = this.runtime._program_handle(this.handle, text);
      this.runtime._free(text);
      return JSON.parse(this.runtime.UTF8ToString(reply));
    } catch (error) {
      this.hasFailed = true;
      fail(error);
      return null;
    }
  }

  /** @param {Message} message */
  send(message) {
    this.requestDraw();
    return this.ask(message);
  }

  /**
   * Lets the input take effect before its handler returns. Only then may a page open the picker or
   * the soft keyboard, write to the clipboard, or fill the screen.
   */
  react() {
    for (let frames = 0; frames < 12; ++frames) {
      const frame = this.build();
      if (!frame || !frame.hasInput) return;
    }
  }

  redraw() {
    this.send({type: "redraw"});
  }

  requestDraw() {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => this.draw());
  }

  /** One pixel of the canvas for each of the screen's, so that text is sharp at any zoom. */
  size() {
    const room = document.body.getBoundingClientRect();
    const pixels = (/** @type {number} */ length) => Math.max(1, Math.floor(length * devicePixelRatio + 0.01));
    return {width: pixels(room.width), height: pixels(room.height)};
  }

  /** @returns {Frame | null} */
  build() {
    const frame = this.ask({type: "frame", ...this.size(), density: devicePixelRatio, hasTouch: this.hasTouch});
    if (frame) this.listeners.forEach(listen => listen(frame));
    return frame;
  }

  draw() {
    this.isDrawDue = false;
    clearTimeout(this.timer);
    const {width, height} = this.size();
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, {width, height});
    Object.assign(this.canvas.style, {width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px`});
    const frame = this.build();
    if (!frame) return;
    if (!this.context.isContextLost()) this.runtime._program_paint(this.handle);
    if (frame.due !== undefined && frame.due < 16) this.requestDraw();
    else if (frame.due !== undefined) this.timer = setTimeout(() => this.requestDraw(), frame.due - 8);
    if (frame.hasWork && !this.isWorking) {
      this.isWorking = true;
      this.pump.port2.postMessage(null);
    }
  }

  work() {
    this.isWorking = this.ask({type: "work"});
    if (this.isWorking) this.pump.port2.postMessage(null);
    else this.requestDraw();
  }
}
