import type { Heading } from "../../../platform/layout/toward";

export type PadButton =
  Heading | "A" | "B" | "X" | "Y" | "LB" | "RB" | "LT" | "RT" | "Back" | "Start" | "Other";

/** In the order of the standard mapping. */
const BUTTONS: readonly PadButton[] = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "Back",
  "Start",
  "Other",
  "Other",
  "Up",
  "Down",
  "Left",
  "Right",
];

/** A stick must lean this far to count, and then counts until it is back within the lesser lean. */
const LEAN = { start: 0.55, end: 0.35 };
export const REPEAT_MS = { first: 350, next: 100 };

export type PadState = Pick<Gamepad, "axes" | "buttons">;
/** The buttons that are down, and when each will next repeat. */
export type Held = ReadonlyMap<PadButton, number>;

export interface Press {
  readonly button: PadButton;
  readonly repeat: boolean;
}

export const isHeading = (button: PadButton): button is Heading =>
  ["Left", "Right", "Up", "Down"].includes(button);

/** One way at a time, and a stick near a diagonal keeps the way that it had. */
function leanOf({ axes: [x = 0, y = 0] }: PadState, held: Held): readonly Heading[] {
  const leans = [
    ["Left", -x],
    ["Right", x],
    ["Up", -y],
    ["Down", y],
  ] as const;
  const kept = leans.find(([heading, lean]) => held.has(heading) && lean > LEAN.end);
  const lean =
    kept ?? leans.find(([, each]) => each > LEAN.start && each === Math.max(Math.abs(x), Math.abs(y)));
  return lean ? [lean[0]] : [];
}

/** What has been pressed since `before`, on any of the pads. Only directions repeat. */
export function readPads(
  pads: readonly PadState[],
  before: Held,
  now: number,
): { readonly held: Held; readonly presses: readonly Press[] } {
  const down = pads.flatMap((pad) => [
    ...pad.buttons.flatMap(({ pressed }, i) => (pressed ? (BUTTONS[i] ?? "Other") : [])),
    ...leanOf(pad, before),
  ]);
  const held = new Map<PadButton, number>();
  const presses: Press[] = [];
  for (const button of new Set(down)) {
    const due = before.get(button);
    const repeat = due !== undefined;
    if (repeat && (now < due || !isHeading(button))) held.set(button, due);
    else {
      held.set(button, now + REPEAT_MS[repeat ? "next" : "first"]);
      presses.push({ button, repeat });
    }
  }
  return { held, presses };
}
