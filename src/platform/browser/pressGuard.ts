// One press acts on one screen. A press that began on an earlier screen, or that goes on a run of presses begun
// there, reaches neither the page nor the canvas.

/** Presses closer together than this, in time and in CSS pixels, are one run. */
const RUN_MS = 500;
const RUN_PIXELS = { mouse: 4, touch: 32 };
/** A game's last shot may come in the middle of a steady run of presses on Fire, by key as well. */
const RESULT_RUN_MS = 900;

interface Press {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** The screen on which its run began. */
  readonly screen: number;
}

let screen = 0;
let isResult = false;
let last: Press | undefined;
let ignoredUntil = -Infinity;

/** Whether the latest press was of a key, and not of a pointer. */
export const isUsingKeys = (): boolean => Number.isNaN(last?.x);

export function noteNewScreen(result: boolean): void {
  screen += 1;
  isResult = result;
}

/** For when the screen changes under a pointer that is already on its way to click. */
export function ignoreNextPress({ timeStamp }: Event): void {
  ignoredUntil = timeStamp + RUN_MS;
}

function swallowIfStale(event: Event): void {
  if (!last || last.screen === screen) return;
  event.stopImmediatePropagation();
  event.preventDefault();
}

function begin(press: Omit<Press, "screen">, isRun: boolean): void {
  last = { ...press, screen: press.time < ignoredUntil ? -1 : isRun && last ? last.screen : screen };
}

const isSoon = (time: number): boolean =>
  last !== undefined && time - last.time < (isResult ? RESULT_RUN_MS : RUN_MS);

/** Must be called before anything else listens for input. */
export function guardPresses(): void {
  const options = { capture: true, passive: false };
  let before: Press | undefined;
  let isMouse = false;
  addEventListener(
    "pointerdown",
    (event) => {
      const { timeStamp: time, clientX: x, clientY: y, pointerType } = event;
      isMouse = pointerType === "mouse";
      const reach = RUN_PIXELS[isMouse ? "mouse" : "touch"];
      before = last;
      begin(
        { time, x, y },
        isSoon(time) && last !== undefined && Math.hypot(x - last.x, y - last.y) <= reach,
      );
      swallowIfStale(event);
    },
    options,
  );
  addEventListener(
    "mousedown",
    (event) => {
      // The system's own idea of a double click may be slower than ours.
      if (isMouse && event.detail > 1 && last && before) last = { ...last, screen: before.screen };
      swallowIfStale(event);
    },
    options,
  );
  addEventListener("touchstart", swallowIfStale, options);
  // A click with no count comes from a key or from assistive technology.
  addEventListener("click", (event) => event.detail > 0 && swallowIfStale(event), options);
  addEventListener(
    "keydown",
    (event) => {
      const { timeStamp: time, key, repeat, target } = event;
      const isPress = key === "Enter" || key === " ";
      const isOnButton = target instanceof HTMLButtonElement;
      // A key has no place, so no pointer's press goes on its run.
      const isRun = isPress && (repeat || (isResult && isOnButton && isSoon(time) && isUsingKeys()));
      ignoredUntil = -Infinity;
      const isOnSquare = target instanceof Element && target.matches("[role=gridcell]");
      begin({ time: isOnButton || isOnSquare ? time : -Infinity, x: NaN, y: NaN }, isRun);
      if (isPress) swallowIfStale(event);
    },
    options,
  );
}
