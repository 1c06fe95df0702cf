import type { StorageFault } from "../../notice";
import type { BotName } from "../../opponents";
import { labels } from "./labels";

const CAUSES = {
  damaged: "the data is damaged",
  oversized: "the data is too large to be ours",
} as const;

export const notices = {
  update: { offered: "Update", fetching: "Updating…", notFound: "No update found. Try again" },
  notice: {
    setAside: (what: string, cause: keyof typeof CAUSES): string =>
      `${what} could not be opened: ${CAUSES[cause]}. It has been set aside untouched.`,
    botFailed: (bot: BotName): string =>
      `The ${labels.bot[bot]} could not choose a legal move, so chance chose for it. The game goes on.`,
    badVariant: (fault: string): string => `${fault} The classic board and fleet are used instead.`,
    oddsFailed: "The odds could not be counted. Your game is safe.",
    matchFailed: "Something went wrong, and the game was stopped. It is saved up to the last move.",
    memoryErased: 'The Admiral\'s memory is erased. Press Undo, or type "undo", to bring it back.',
    outOfDate:
      "This tab is out of date: a newer version of the game has saved data here. That data is safe, but this tab can't show it or add to it. Press Update.",
    restored: "Data that had been set aside could now be read, and is back.",
    mayBeErased:
      "This browser may erase your progress; Safari does after a week away. Export a copy, or install the game and import it there: choose Share, then Add to Home Screen, or Install in the browser's menu.",
    otherTab: "This game has moved on in another tab. Resume brings it back here.",
  },
  unsaved: (what: string, cause: StorageFault): string =>
    `${what} can't be saved, because this browser's storage is ${cause}. You can play on. To keep what a reload would lose, use Export in Settings.`,
  /** The documents of every player, as the sentences here name them. */
  stored: {
    game: "Your game",
    settings: "Your settings",
    memory: "The Admiral's memory",
    records: "Your scores and results",
    medals: "Your medals",
  },
  /** What an import counts. */
  item: {
    settings: "settings",
    results: "results",
    highScores: "high scores",
    replays: "replays",
    memory: "fleets that the Admiral remembers",
    medals: "medals",
    games: "unfinished games",
    unread: "unreadable data, set aside",
  },
};
