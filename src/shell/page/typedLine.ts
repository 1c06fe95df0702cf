import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOnBoard } from "../../engine";
import { dockedIn, isPlacing, type MatchView, type View } from "../../match/view";
import type { Command } from "../../platform/command";
import { useChannel, useWindowEvent } from "../../platform/controls";
import { type Line, type LineReader, MAX_LINE_LENGTH, shownAfter, type Worded } from "../../platform/input";
import { pageIn } from "../modeLoader";
import type { AppView } from "../view";
import { t } from "../words";
import { useShell } from "./context";

/** The line in the command box. */
export interface TypedLine {
  readonly input: RefObject<HTMLInputElement | null>;
  readonly noteEdit: () => void;
  readonly submit: () => void;
  /** Goes this many lines further back in the history. */
  readonly recall: (step: number) => void;
}

interface Typing {
  history: readonly string[];
  /** How many lines back we are looking; 0 is the line being typed. */
  back: number;
  unsent: string;
  isAiming: boolean;
  /** The key before the line's first, if it woke the demo or turned a ship instead of reaching the box. */
  swallowed: string;
  lastKey?: KeyboardEvent | undefined;
  /** The command that the last refusal offered, and whose turn it was then. */
  offer?: { readonly line: string; readonly turn: string } | undefined;
  /** Whose turn it was when the line was begun. */
  begunIn?: string | undefined;
}

const HISTORY_LENGTH = 100;
const LEAVING: readonly Command["type"][] = [
  "quit",
  "back",
  "play",
  "watch",
  "open",
  "continue",
  "review",
  "rematch",
];
const FRESH: Typing = { history: [], back: 0, unsent: "", isAiming: false, swallowed: "" };

const turnOf = ({ seating, active }: MatchView): string => `${seating === "two" && active}`;

/** Letters alone sign a high score, but never over a signature, nor over earlier initials if they may be a typo. */
function maySign({ highScore }: AppView, typed: string, reader: LineReader): boolean {
  return (
    highScore !== undefined && !highScore.isSigned && !(highScore.initials && reader.looksLikeCommand(typed))
  );
}

export function useTypedLine(): TypedLine {
  const { app, cursor, view, reader, warn, showSheet } = useShell();
  const readLine = (line: string, now: View): Worded<Line> =>
    pageIn(now).readLine?.(line, now, reader) ?? reader.parse(line, now.match.rules, dockedIn(now.match));
  const input = useRef<HTMLInputElement>(null);
  const { current: typing } = useRef<Typing>({ ...FRESH });
  const text = (): string => input.current?.value ?? "";

  // Heard after the demo and the ship in hand have had their say: by the next key, it is known if they took it.
  useWindowEvent("keydown", (event) => {
    if (event.key.length !== 1 || text() !== "") return;
    typing.swallowed = typing.lastKey?.defaultPrevented ? typing.lastKey.key : "";
    typing.lastKey = event;
  });

  useChannel(app.onCommand, () => {
    typing.offer = undefined;
  });

  // What one of two players typed while placing would give their fleet away.
  const isSecret = view.match.seating === "two" && view.match.phase === "placement";
  useLayoutEffect(() => {
    if (!isSecret) return undefined;
    return () => {
      Object.assign(typing, FRESH, { offer: undefined });
      write("");
    };
  }, [isSecret]);

  // A half-typed line was meant for the screen that it was begun on.
  useChannel(app.onCommand, ({ type }) => LEAVING.includes(type) && write(""));
  useWindowEvent("popstate", () => write(""));

  function noteEdit(): void {
    const read = reader.parse(text(), app.view().match.rules);
    const { screen, match } = app.view();
    const named = read.ok && read.value.type === "fire" ? read.value.squares.at(-1) : undefined;
    const square = named && isOnBoard(named, match.rules) ? named : undefined;
    const launch = read.ok && read.value.type === "launch" ? read.value.launch : undefined;
    if (screen === "match" && !isPlacing(match) && (square || launch || typing.isAiming)) {
      cursor.release();
      cursor.point(square);
      if (launch) cursor.aim(launch);
    }
    typing.isAiming = (square ?? launch) !== undefined;
    typing.begunIn = text() === "" ? undefined : (typing.begunIn ?? turnOf(match));
  }

  function write(line: string): void {
    if (input.current) input.current.value = line;
    noteEdit();
  }

  function obey(line: string, isFromLastTurn: boolean): void {
    const read = readLine(line, app.view());
    const isDeclined = typing.offer && read.ok && read.value.type === "no" && !app.view().asked;
    app.signal({ type: "conceal" });
    showSheet(undefined);
    const offer = read.offer && readLine(read.offer, app.view()).ok && read.offer;
    typing.offer = offer ? { line: offer, turn: turnOf(app.view().match) } : undefined;
    warn(read.ok ? "" : offer ? `${read.refusal} ${t.acceptOffer}` : read.refusal);
    if (!read.ok || isDeclined) return;
    if (isFromLastTurn && ["fire", "peek", "resign"].includes(read.value.type))
      app.refuse({ reason: "turnPassed" });
    else if (read.value.type !== "show") app.send(read.value);
    const shown = shownAfter(read.value);
    if (shown && shown !== "help" && shown !== "rules" && app.view().screen === "title")
      warn(t.notNow.noGame);
    else showSheet(shown);
  }

  /** The offered command, if this line accepts it. A question of the game's own has the first claim to "yes". */
  function accepted(typed: string): string | undefined {
    const { asked, match } = app.view();
    const read = reader.parse(typed);
    const isYes = typed.trim() === "" || (read.ok && read.value.type === "yes");
    const isOpen = typing.offer?.turn === turnOf(match) && !asked && !match.confirmingPeek;
    return isYes && isOpen ? typing.offer?.line : undefined;
  }

  function submit(): void {
    const offered = accepted(text());
    const typed = offered ?? text();
    const meanings = [
      typed,
      typing.swallowed + typed,
      ...(maySign(app.view(), typed, reader) ? [`initials ${typed}`] : []),
    ];
    const line = meanings.find((each) => readLine(each, app.view()).ok) ?? typed;
    const isFromLastTurn = !offered && typing.begunIn !== turnOf(app.view().match);
    Object.assign(typing, { swallowed: "", lastKey: undefined, back: 0 });
    // An overlong line stays in the box, selected, to be shortened or typed over.
    if (line.length > MAX_LINE_LENGTH && !reader.parse(line).ok) input.current?.select();
    else {
      if (line.trim() && line !== typing.history.at(-1))
        typing.history = [...typing.history, line].slice(-HISTORY_LENGTH);
      write("");
    }
    obey(line, isFromLastTurn);
  }

  function recall(step: number): void {
    if (typing.back === 0) typing.unsent = text();
    typing.back = Math.min(typing.history.length, Math.max(0, typing.back + step));
    write(typing.back === 0 ? typing.unsent : (typing.history.at(-typing.back) ?? ""));
  }

  return { input, noteEdit, submit, recall };
}
