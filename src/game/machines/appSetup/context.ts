import type { Memory } from "../../../engine";
import type {
  ActivityLoader,
  ActivityNews,
  ActivityTakes,
  ActivityView,
  Command,
  FriendNews,
  Game,
  ImportReport,
  Notice,
  Opening,
  Ports,
  Profile,
  Refusal,
  Review,
  Settings,
  Signal,
  StartCommand,
  StoreNews,
  Unsaved,
} from "../../model";
import { newDemo } from "../../model";
import type { ActivityRequest } from "../activityActors";
import type { LinkChanged } from "../friendActors";
import type { MatchSnapshot } from "../matchMachine";
import type { MatchInput } from "../matchSetup";

export interface AppInput {
  /** Whether the address set a variant or a rule. */
  readonly areRulesGiven: boolean;
  readonly ports: Ports;

  readonly settings: Settings;
  /** Fixes all chance, if given. */
  readonly seed: number | undefined;
  /** A game to open at once, in place of the title. */
  readonly opening: Game | undefined;
  /** Whether an idle title gives way to the attract loop. */
  readonly attracts: boolean;
  readonly loadActivity?: ActivityLoader | undefined;
}

export interface AppContext extends AppInput {
  /** The current game: played, watched or shown as a demo. */
  readonly game: Game;
  /** The last state that the match reported, which says what it would take. */
  readonly match: MatchSnapshot | undefined;
  /** The games that a person can go back to, latest first. */
  readonly unfinished: readonly Game[];
  /** The challenges that were waiting when the title was last shown, latest first. */
  readonly challenges: readonly Game[];
  readonly profile: Profile;
  /** The game that has just ended here, until its high score is signed. */
  readonly unsigned: string | undefined;
  /** The game in which the player has been told what a hint costs. */
  readonly warnedOfHint: string | undefined;
  /** Kept so that erasing it can be undone. */
  readonly erasedMemory: Memory;
  readonly unsaved: Unsaved;
  readonly imported: ImportReport | undefined;
  /** The game asked for, while we ask whether to abandon the latest unfinished game. */
  readonly asked: StartCommand | undefined;
  readonly demoSeed: number;
  /** How many battles the attract loop has shown. */
  readonly demos: number;
  /** The battle that it will show next. */
  readonly nextDemo: Game | undefined;
  /** How many games have been watched. */
  readonly watched: number;
  readonly hidden: boolean;
  readonly notices: readonly Notice[];
  readonly review: Review;
  /** The activity opened last. The rest comes once it has loaded. */
  readonly activity?:
    | (Opening & { readonly view?: ActivityView; readonly takes?: ActivityTakes })
    | undefined;
  /** The finished game that a practice game was taken from, and its debrief. */
  readonly practised?: { readonly game: Game; readonly review: Review };
  readonly friend: FriendNews | undefined;
}

type FriendFailed = { readonly type: "friendFailed" };
export type Refused = { readonly type: "refused"; readonly refusal: Refusal };
type CommandBegun = { readonly type: "commandBegun"; readonly command: Command["type"] };
export type AppEvent =
  ActivityNews | CommandBegun | Command | Signal | Refused | StoreNews | LinkChanged | FriendFailed;

export function matchInput({ game, settings, ports, friend }: AppContext, paused: boolean): MatchInput {
  const linked = friend?.verified?.id === game.id ? friend.verified : undefined;
  const network = { port: linked && ports.friend, verified: linked?.match };
  return { game, pace: settings.pace, bots: ports.bots, entropy: ports.entropy, paused, ...network };
}

export function activityInput({
  activity,
  loadActivity,
  ports,
  settings,
  areRulesGiven,
  seed,
  hidden,
}: AppContext): ActivityRequest {
  if (!activity || !loadActivity) throw new Error("No activity was opened.");
  const { name, detail } = activity;
  return {
    load: () => loadActivity(name),
    detail,
    ports,
    settings,
    areRulesGiven,
    hidden,
    seed: seed ?? ports.entropy(),
  };
}

const DEMO_ATTEMPTS = 5;

/** The attract loop keeps its own time, whatever pace the player has chosen. */
export const demoInput = (context: AppContext, game: Game): MatchInput => ({
  ...matchInput({ ...context, game }, false),
  pace: "normal",
});

export const demoCandidates = (context: AppContext): readonly MatchInput[] =>
  Array.from({ length: DEMO_ATTEMPTS }, (_, attempt) =>
    demoInput(context, newDemo(context, context.demoSeed, context.demos, attempt)),
  );
