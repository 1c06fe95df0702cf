import type { Habit, Memory, Pair, Variant } from "../engine";
import { MEDALS } from "../match/documents/medals";
import { MEMORY } from "../match/documents/memory";
import { RECORDS } from "../match/documents/records";
import { type Save, unfinishedIn } from "../match/documents/save";
import { type Category, categoryOf, type Player } from "../match/model";
import type { GameView, ModeView, View } from "../match/view";
import type { Entry } from "../modes/mode";
import type { Command, Opening } from "../platform/command";
import type { Notice } from "../platform/notice";
import type { ImportReport } from "./backup/transfer";
import type { AppSnapshot } from "./machine/appMachine";
import { modeActorIn } from "./machine/appSetup";
import { SLIDES, type Slide } from "./machine/demo";
import { codeOf } from "./modeLoader";

export interface UnfinishedGame {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly category: Category;
  readonly round: number;
}

export interface EntryView extends Entry {
  readonly title: string;
  readonly opening: Opening;
}

/** All that a front end may know. */
export interface AppView extends View {
  /** Set in attract mode, with how many battles it has begun. Only the battle shows the boards. */
  readonly attract: { readonly slide: Slide; readonly battles: number } | undefined;
  /** Whether a mode is on its way. */
  readonly isLoading: boolean;
  /** The modes' cards, while the title shows. */
  readonly entries: readonly EntryView[];
  /** Latest first. */
  readonly unfinished: readonly UnfinishedGame[];
  /** The game that the player is being asked whether to abandon. */
  readonly asked: UnfinishedGame | undefined;
  /** What came of the last command, if that was an import. */
  readonly imported: ImportReport | undefined;
  readonly notice: Notice | undefined;
}

/** One of each command that a front end offers as a button. Any details are legal in form. */
const BUTTONS: readonly Command[] = [
  { type: "fire", squares: [] },
  ...(["ready", "random", "clear", "hint", "peek", "resign", "pause", "step", "continue"] as const).map(
    (type) => ({ type }),
  ),
  ...(["rematch", "sameFleet", "seeResult", "debrief", "tryFrom", "back", "keepBoth", "undo"] as const).map(
    (type) => ({ type }),
  ),
];

const unfinishedView = ({ game: { id, players, match } }: Save): UnfinishedGame => ({
  id,
  players,
  category: categoryOf(match.rules),
  round: match.round,
});

function screenOf(app: AppSnapshot, game: GameView | undefined, mode: ModeView | undefined): View["screen"] {
  if (app.matches({ screen: { lobby: "attract" } })) return "attract";
  if (game) return game.debrief ? "debrief" : "match";
  return mode && !mode.isOverTitle ? "mode" : "title";
}

export function appViewOf(
  app: AppSnapshot,
  game: GameView | undefined,
  empty: GameView,
  habitsIn: (memory: Memory, variant: Variant) => readonly Habit[],
  takes: (command: Command) => boolean,
): AppView {
  const { host, modes, running, settings, asked, notices, unsaved, imported, demos } = app.context;
  const { store } = host;
  const [actor, code] = [modeActorIn(app), running.mode && codeOf(running.mode)];
  const mode = actor &&
    code &&
    running.mode && { ...code.view(actor.getSnapshot(), game), name: running.mode.name };
  const screen = screenOf(app, game, mode);
  const slide = SLIDES.find((each) => app.matches({ screen: { lobby: { attract: each } } }));
  const memory = store.read(MEMORY);
  return {
    ...(game ?? empty),
    ...(game && mode?.waters && { match: { ...game.match, waters: [game.match.waters[0], mode.waters] } }),
    screen,
    mode,
    settings,
    allowed: BUTTONS.filter(takes).map(({ type }) => type),
    medals: store.read(MEDALS),
    records: store.read(RECORDS),
    unsaved,
    memory: {
      games: memory.length,
      habits: habitsIn(memory, screen === "match" && game ? game.match.rules : settings),
    },
    attract: slide && { slide, battles: demos },
    isLoading: app.matches({ loading: "busy" }),
    entries: (screen === "title" ? modes : []).map(({ entry, words, routes: [route] }) => ({
      ...entry(store),
      title: words.title,
      opening: { route },
    })),
    unfinished: unfinishedIn(store).map(unfinishedView),
    asked: asked && unfinishedView(asked.abandoned),
    imported,
    notice: notices[0],
  };
}
