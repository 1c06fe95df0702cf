import { type Clock, promptClock } from "../../../platform/clock";

export interface WallClock extends Clock {
  /** In milliseconds. It goes on while the page is frozen. */
  readonly now: () => number;
}

/** What the link needs to know of the page that it runs in. */
export interface Page {
  readonly clock: WallClock;
  readonly isVisible: () => boolean;
  readonly onVisibilityChange: (listener: () => void) => void;
}

export const browserPage: Page = {
  clock: { ...promptClock, now: Date.now },
  isVisible: () => !document.hidden,
  onVisibilityChange: (listener) => document.addEventListener("visibilitychange", listener),
};

interface Timer {
  readonly action: () => void;
  readonly delay: number;
}

/**
 * A clock whose timers stop while the page is hidden. They start afresh when it returns, which leaves time to
 * read whatever arrived meanwhile.
 */
export function visibleClock({ clock, isVisible, onVisibilityChange }: Page): Clock<Timer> {
  const handles = new Map<Timer, unknown>();

  function stop(timer: Timer): void {
    const handle = handles.get(timer);
    if (handle !== undefined) clock.clearTimeout(handle);
  }

  function restart(timer: Timer): Timer {
    const fire = (): unknown => handles.delete(timer) && timer.action();
    stop(timer);
    handles.set(timer, isVisible() ? clock.setTimeout(fire, timer.delay) : undefined);
    return timer;
  }

  onVisibilityChange(() => [...handles.keys()].forEach(restart));
  return {
    setTimeout: (action, delay) => restart({ action, delay }),
    clearTimeout(timer) {
      stop(timer);
      handles.delete(timer);
    },
  };
}
