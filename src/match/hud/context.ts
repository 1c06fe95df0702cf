import { createContext, type FunctionComponent, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardSize, Weapon } from "../../engine";
import type { Cell, Waters } from "../../platform/board/waters";
import { isUsingPad, onPadUse } from "../../platform/browser/padUse";
import { isTouchScreen } from "../../platform/browser/pointer";
import type { Effects } from "../../platform/canvas/Effects";
import { useCurrent, useProvided, useWindowEvent } from "../../platform/controls";
import type { Line, LineReader, Topic, Worded } from "../../platform/input";
import type { Layout, Size } from "../../platform/layout";
import type { Voice } from "../../platform/sound/voices";
import type { Means } from "../../platform/words/person";
import type { Cursor, Pointing } from "../cursor";
import type { Frame } from "../scenes/frame";
import type { Drawing } from "../scenes/ViewScene";
import type { App, View } from "../view";

export type DialogName =
  | "menu"
  | "help"
  | "settings"
  | "watch"
  | "records"
  | "resign"
  | "newGame"
  | "arcade"
  | "friends"
  | "languages"
  /** The running mode's own. */
  | "mode";

/** What a running mode adds to the page and the canvas. Every part is optional. */
export interface ModePage {
  /** Shown over whatever else is on screen. */
  readonly Page?: FunctionComponent;
  /** Whether `Page` stands in for a match's header, captions, grids, arsenal and buttons. The log then always stays. */
  readonly hasOwnControls?: boolean;
  /** In place of the usual line of guidance. */
  readonly Guidance?: FunctionComponent;
  /** Shown by `showDialog("mode")`. */
  readonly ModeDialog?: FunctionComponent;
  /** They stand beside the command box, among a match's lesser buttons, and in the menu. */
  readonly BarButtons?: FunctionComponent;
  readonly ActionButtons?: FunctionComponent;
  readonly MenuButtons?: FunctionComponent;
  /** In place of these parts of an ending. */
  readonly ScoreCard?: FunctionComponent;
  readonly SeriesCard?: FunctionComponent;
  readonly OnwardButton?: FunctionComponent;
  readonly OtherWayButton?: FunctionComponent;
  /** Where its own board and panels go. `battle` is the layout that a match would have. */
  readonly layout?: (size: Size, battle: Layout, board: BoardSize) => Layout;
  readonly draw?: (effects: Effects, frame: Frame) => Drawing | undefined;
  /** The weapons that can be picked now, where the mode hands them out and not the match. */
  readonly readyWeapons?: (view: View) => readonly Weapon[];
  /** How tense a battle's music is, from 0 to 1. */
  readonly tension?: (view: View) => number;
  /** What to play, besides a match's own sounds, as one view follows another. */
  readonly sounds?: (before: View, after: View) => Readonly<Record<"effects" | "music", readonly Voice[]>>;
  /** Its own reply to a typed question such as `help`. */
  readonly sheet?: (what: Topic, view: View) => JSX.Element | undefined;
  readonly sheetTitle?: (what: Topic) => string | undefined;
  /** In place of the match's lines. The log then stays on the mode's own screens too. */
  readonly log?: (view: View) => readonly string[];
  /** Names the squares for a screen reader, where the mode has told more of them than a match does. */
  readonly cellNamer?: (waters: Waters, view: View) => ((cell: Cell) => string) | undefined;
  /** Has the first look at a typed line. Nothing leaves it to the usual commands. */
  readonly readLine?: (line: string, view: View, reader: LineReader) => Worded<Line> | undefined;
}

/** What every component of a game is drawn from, and what it may do. */
export interface HudState {
  readonly app: App;
  readonly cursor: Cursor;
  readonly view: View;
  readonly pointing: Pointing;
  readonly layout: Layout;
  readonly page: ModePage;
  readonly reader: LineReader;
  /** Shows a problem in place of the guidance, until the next command. */
  readonly warn: (text: string) => void;
  readonly showDialog: (name: DialogName | undefined) => void;
}

export const HudContext = createContext<HudState | undefined>(undefined);

export const useHud = (): HudState => useProvided(HudContext);

/** The means of input last used. */
export function useMeans(): Means {
  const [means, setMeans] = useState<Means>(() => (isTouchScreen() ? "touch" : "mouse"));
  useWindowEvent("pointerdown", ({ pointerType }) => setMeans(pointerType === "mouse" ? "mouse" : "touch"));
  useWindowEvent("keydown", ({ target, key }) => {
    const isInBox = target instanceof HTMLInputElement;
    if (key === "Enter") setMeans(isInBox ? "typing" : "keys");
    else if ((key === " " || key.startsWith("Arrow")) && !isInBox) setMeans("keys");
  });
  return useCurrent(isUsingPad, onPadUse) ? "pad" : means;
}
