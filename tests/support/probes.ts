// Scripts that run in the page before the game does, to look inside it.

/** Makes software WebGL pass for a GPU, so that the game chooses it. */
export function pretendGpu() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? "A GPU" : getParameter.call(this, name);
  };
}

/** Puts the running Phaser game in `window.game`. */
export function catchGame() {
  Object.defineProperty(window, "Phaser", {
    set(phaser) {
      const { boot } = phaser.Game.prototype;
      phaser.Game.prototype.boot = function () {
        window.game = this;
        boot.call(this);
      };
    },
  });
}

/** Keeps in `window.costs` the script time of each animation frame. */
export function timeFrames() {
  const request = requestAnimationFrame;
  window.costs = [];
  window.requestAnimationFrame = (step) =>
    request((time) => {
      const start = performance.now();
      step(time);
      window.costs.push(performance.now() - start);
    });
}

/** Counts in `window.voices` the sounds started. */
export function countVoices() {
  window.voices = 0;
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    window.voices += 1;
    stop.call(this, when);
  };
}

/** Draws about eight frames a second, since at sixty, with no GPU, drawing takes the cores from the test. */
export function spareFrames() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (step) => setTimeout(() => request(step), 110);
}

/** Makes the next `count` frames of `window.game` throw halfway through drawing. */
export function breakFrames(count) {
  window.framesToBreak = count;
  window.game.scene.getScene("battle").events.on("prerender", () => {
    if (window.framesToBreak-- > 0) throw new Error("A broken frame");
  });
}

/** Presses the mouse on the canvas at the one moment when the scenes exist and no frame has been drawn. */
export function pressBeforeFirstFrame() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (step) => {
    if (window.game?.isRunning && !window.hasPressedEarly) {
      window.hasPressedEarly = true;
      for (const type of ["mousemove", "mousedown", "mouseup"])
        window.game.canvas.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: 200, clientY: 200 }));
    }
    return request(step);
  };
}
