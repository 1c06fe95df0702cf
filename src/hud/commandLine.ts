import { highScorePlace, isPlacing, type View } from "../game";
import { MAX_LINE_LENGTH, NO_GAME, parse, shownAfter } from "../text";
import { element } from "./dom";
import type { Message } from "./message";
import type { Controls } from "./part";
import type { Sheet } from "./sheet";

export interface CommandLine {
  readonly node: HTMLElement;
  readonly input: HTMLInputElement;
  readonly submit: () => void;
}

const HISTORY_LENGTH = 100;

export function commandLine({ app, cursor }: Controls, message: Message, sheet: Sheet): CommandLine {
  const input = element("input", {
    type: "text",
    "aria-label": "Command",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const node = element("label", { class: "command" }, element("span", { "aria-hidden": "true" }, ">"), input);
  let history: readonly string[] = [];
  /** How many lines back we are looking; 0 is the line being typed. */
  let back = 0;
  let unsent = "";
  let isAiming = false;

  /** The key before the line's first, if it woke the demo or turned a ship instead of reaching the box. */
  let swallowed = "";
  let lastKey: KeyboardEvent | undefined;

  addEventListener(
    "keydown",
    (event) => {
      if (event.key.length === 1 && input.value === "")
        [swallowed, lastKey] = [lastKey?.defaultPrevented ? lastKey.key : "", event];
    },
    true,
  );

  /** The line as typed if that makes sense; failing that, as it was probably meant. */
  function meant(typed: string): string {
    const asInitials = highScorePlace(app.view()) ? [`initials ${typed}`] : [];
    return [typed, swallowed + typed, ...asInitials].find((line) => parse(line).ok) ?? typed;
  }

  function aimAtTypedSquare(): void {
    const read = parse(input.value);
    const { screen, match } = app.view();
    const square = read.ok && read.value.type === "fire" ? read.value.squares.at(-1) : undefined;
    if (screen === "match" && !isPlacing(match) && (square || isAiming)) cursor.point(square);
    isAiming = square !== undefined;
  }

  function write(text: string): void {
    input.value = text;
    aimAtTypedSquare();
  }

  function submit(): void {
    const line = meant(input.value);
    const read = parse(line);
    [swallowed, lastKey] = ["", undefined];
    // An overlong line stays in the box, selected, to be shortened or typed over.
    if (line.length > MAX_LINE_LENGTH) input.select();
    else {
      if (line.trim() && line !== history.at(-1)) history = [...history, line].slice(-HISTORY_LENGTH);
      write("");
    }
    back = 0;
    app.signal({ type: "conceal" });
    sheet.close();
    message.warn("");
    if (!read.ok) message.warn(read.refusal);
    else if (read.value.type !== "show") app.send(read.value);
    const shown = read.ok && shownAfter(read.value);
    if ((shown === "board" || shown === "shots") && app.view().screen === "title") message.warn(NO_GAME);
    else if (shown) sheet.open(shown);
  }

  function recall(step: number): void {
    if (back === 0) unsent = input.value;
    back = Math.min(history.length, Math.max(0, back + step));
    write(back === 0 ? unsent : (history.at(-back) ?? ""));
  }

  input.addEventListener("input", aimAtTypedSquare);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") submit();
    else recall(event.key === "ArrowUp" ? 1 : -1);
  });

  let wasSecret = false;
  app.onView(({ match }) => {
    // What one of two players typed while placing would give their fleet away.
    const isSecret = match.mode === "two" && match.phase === "placement";
    if (wasSecret && !isSecret) [history, back, unsent, input.value] = [[], 0, "", ""];
    wasSecret = isSecret;
    input.placeholder = placeholderFor(app.view());
  });
  input.placeholder = placeholderFor(app.view());

  return { node, input, submit };
}

function placeholderFor({ screen, match: { phase, mode, rules } }: View): string {
  if (screen === "debrief") return "step";
  if (screen !== "match") return 'or type "play captain"';
  if (phase === "over") return "rematch";
  if (mode === "watch") return "pause, step";
  if (phase === "handOver") return "continue";
  if (phase === "placement") return "random";
  return rules.turn === "salvo" ? "Fire A1 B2 …" : "Fire C5";
}
