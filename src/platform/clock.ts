/** What the machines time their pauses with. */
export interface Clock<Timer = unknown> {
  setTimeout(action: () => void, delay: number): Timer;
  clearTimeout(timer: Timer): void;
}

/** Real time, except that a pause of nothing takes nothing: a browser's timers would each wait for a frame. */
export const promptClock: Clock<() => void> = {
  setTimeout(action, delay) {
    if (delay > 0) {
      const timer = setTimeout(action, delay);
      return () => clearTimeout(timer);
    }
    let isDue = true;
    queueMicrotask(() => isDue && action());
    return () => {
      isDue = false;
    };
  },
  clearTimeout: (cancel) => cancel(),
};
