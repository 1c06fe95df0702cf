import type { BoardSize } from "../../engine";
import { featuredBoard, isPlacing, type View } from "../../match/view";
import { isTouchScreen } from "../../platform/browser/pointer";
import { type Channel, createChannel } from "../../platform/channel";
import { atLeastSmallest, layoutFor, type Screen, type Stage } from "../../platform/layout";
import type { ShellApp } from "../app";
import { pageIn } from "../modeLoader";
import type { AppView } from "../view";

export interface ScreenWatch {
  /** The same object for as long as nothing about it changes. */
  readonly get: () => Screen;
  readonly listen: Channel<Screen>["listen"];
}

/** Beyond this the canvas would cost more than the eye gains. */
const MOST_PIXELS = 4096 * 2400;

const boardOf = ({ mode, match }: View): BoardSize => mode?.board?.size ?? match.rules;

function stageOf(view: AppView): Stage {
  const { match } = view;
  if (view.mode?.board) return { kind: "battle", featured: 1 };
  if (match.phase === "debrief") return { kind: "debrief" };
  return isPlacing(match)
    ? { kind: "placement", seat: match.active }
    : {
        kind: "battle",
        featured: featuredBoard(match),
        isTouch: isTouchScreen(),
        goal: match.rules.mission !== undefined,
        weapons: match.weapons.length > 0,
      };
}

/** Keeps one layout for both the canvas and the page, so that they can't disagree. */
export function watchScreen(root: HTMLElement, app: ShellApp): ScreenWatch {
  const changes = createChannel<Screen>();
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  function measure(): Screen {
    const size = { width: Math.max(1, root.clientWidth), height: Math.max(1, root.clientHeight) };
    const usual = layoutFor(size, stage, board);
    return {
      size,
      layout: own?.(atLeastSmallest(size), usual, board) ?? usual,
      ratio: Math.min(devicePixelRatio, Math.max(1, Math.sqrt(MOST_PIXELS / (size.width * size.height)))),
      calm: motion === "system" ? reducedMotion.matches : motion === "reduced",
    };
  }

  let stage = stageOf(app.view());
  let board = boardOf(app.view());
  let own = pageIn(app.view()).layout;
  let { motion } = app.view().settings;
  let screen = measure();

  function refresh(): void {
    const next = measure();
    if (JSON.stringify(next) === JSON.stringify(screen)) return;
    screen = next;
    changes.tell(screen);
  }

  /** A window moved to another monitor changes its ratio without changing its size. */
  function watchRatio(): void {
    refresh();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  }

  /** Some phones lay the keyboard over the page instead of shrinking it. */
  function dodgeKeyboard(): void {
    if (visualViewport?.scale !== 1) return;
    root.style.setProperty("--keyboard", `${Math.max(0, Math.round(innerHeight - visualViewport.height))}px`);
    scrollTo(0, 0);
  }

  watchRatio();
  new ResizeObserver(refresh).observe(root);
  visualViewport?.addEventListener("resize", dodgeKeyboard);
  reducedMotion.addEventListener("change", refresh);
  app.onView((view) => {
    const { settings } = view;
    const next = stageOf(view);
    if (
      JSON.stringify(next) === JSON.stringify(stage) &&
      boardOf(view) === board &&
      pageIn(view).layout === own &&
      settings.motion === motion
    )
      return;
    [stage, board, own, motion] = [next, boardOf(view), pageIn(view).layout, settings.motion];
    refresh();
  });
  return { get: () => screen, listen: changes.listen };
}
