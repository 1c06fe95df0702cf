import { shotAt, unplaced } from "../engine";
import { boardInPlay, type Command, draftIn, isPlacing, type MatchView, PACES, type View } from "../game";
import { capital } from "../text";
import type { CommandLine } from "./commandLine";
import { button, element, position, setText } from "./dom";
import type { Message } from "./message";
import type { Controls, Part } from "./part";
import { peekButton } from "./peekButton";
import { pressGuard } from "./pressGuard";

type Offer = readonly [HTMLButtonElement, (match: MatchView, view: View) => boolean];

const inBattle = (match: MatchView): boolean =>
  !isPlacing(match) && !match.result && match.phase !== "debrief";
const arranging = ({ phase }: MatchView): boolean => phase === "placement";
const watching = (match: MatchView): boolean => match.mode === "watch" && inBattle(match);
const over = ({ phase }: MatchView): boolean => phase === "over";

/** The buttons of a match: the one amber button beside the command line, and the lesser ones. */
export function actions(controls: Controls, line: CommandLine, message: Message): Part {
  const { app, cursor } = controls;
  const sends = (label: string, command: Command, kind = ""): HTMLButtonElement =>
    button(label, () => app.send(command), { class: kind });

  function fireAtAim(): void {
    const { square, marks } = cursor.get();
    if (line.input.value.trim()) line.submit();
    else if (!app.view().match.canFire) app.signal({ type: "skip" });
    else if (app.view().match.rules.turn === "salvo") app.send({ type: "fire", squares: marks });
    else if (square) app.send({ type: "fire", squares: [square] });
    else message.warn("Pick a square to fire at first.");
  }

  const fire = button("Fire", fireAtAim, { class: "primary", "aria-label": "Fire" });
  const ready = sends("Ready", { type: "ready" }, "primary");
  const pause = button("Pause", () => app.send({ type: app.view().match.paused ? "continue" : "pause" }), {
    class: "primary",
  });
  const speed = button("Speed", () => {
    const pace = PACES[(PACES.indexOf(app.view().match.pace) + 1) % PACES.length];
    if (pace) app.signal({ type: "speed", pace });
  });

  const hint = sends("Hint", { type: "hint" });
  hint.title = "Shows the odds. The game then sets no high score.";
  const [review, rematch] = [
    sends("Debrief", { type: "debrief" }),
    sends("Rematch", { type: "rematch" }, "primary"),
  ];
  const guardResult = pressGuard(fire, [review, rematch]);

  const main: readonly Offer[] = [
    [ready, arranging],
    [fire, (match) => inBattle(match) && match.mode !== "watch"],
    [pause, watching],
    [review, over],
    [sends("Back", { type: "back" }), ({ phase }) => phase === "debrief"],
    [rematch, (match, { debrief }) => over(match) || debrief?.isOwn === true],
  ];
  const lesser: readonly Offer[] = [
    [sends("Random", { type: "random" }), arranging],
    [sends("Clear", { type: "clear" }), arranging],
    [hint, (match, { friend }) => inBattle(match) && match.mode !== "watch" && !friend],
    [
      sends("Reconnect", { type: "reconnect" }),
      (_, { friend }) => friend?.link.step === "silent" || friend?.link.step === "down",
    ],
    [peekButton(controls, message), (match) => inBattle(match) && match.mode === "two"],
    [sends("Step", { type: "step" }), watching],
    [speed, watching],
    [sends("Title", { type: "quit" }), over],
  ];
  const row = element("div", { class: "panel buttons actions" }, ...lesser.map(([node]) => node));
  const bar = element("div", { class: "panel bar" }, line.node, ...main.map(([node]) => node));

  function render(): void {
    const view = app.view();
    const { screen, match } = view;
    const hadFocus = document.activeElement;
    if (over(match) && !fire.hidden) guardResult();
    for (const [node, isOffered] of [...main, ...lesser])
      node.hidden = screen === "title" || screen === "attract" || !isOffered(match, view);
    // A keyboard user whose button has just gone should not be thrown back to the top of the page.
    if (hadFocus instanceof HTMLElement && hadFocus.hidden)
      main.findLast(([node]) => !node.hidden)?.[0].focus();
    bar.classList.toggle("crowded-bar", main.filter(([node]) => !node.hidden).length > 1);
    bar.hidden = screen === "attract";

    const { square, marks } = cursor.get();
    const isSalvo = match.rules.turn === "salvo";
    const isFresh = square && !shotAt(match.waters[boardInPlay(match) ?? 0].shots, square);
    const aim = isSalvo ? `${marks.length}/${match.shotsDue}` : isFresh && square;
    setText(fire, aim && match.canFire ? `Fire ${aim}` : "Fire");
    fire.classList.toggle("dim", !match.canFire || (isSalvo && marks.length < match.shotsDue));
    ready.classList.toggle("dim", unplaced(draftIn(match)).length > 0);
    setText(pause, match.paused ? "Resume" : "Pause");
    setText(speed, capital(match.pace));
    speed.ariaLabel = `Speed: ${match.pace}`;
  }

  let marked = 0;
  cursor.listen(({ marks }) => {
    // From the keyboard, the Enter that fills a salvo leaves the next Enter on Fire.
    const hasFilled = marks.length > marked && marks.length === app.view().match.shotsDue;
    if (hasFilled && document.activeElement?.role === "gridcell") fire.focus();
    marked = marks.length;
    render();
  });
  return {
    nodes: [row, bar],
    render,
    arrange({ panels }) {
      position(row, panels.actions);
      position(bar, panels.bar);
    },
  };
}
