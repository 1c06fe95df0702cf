import type { BotName, DocumentKind, StorageFault } from "../../game";
import { screens } from "./screens";

const SUBJECTS: Readonly<Record<DocumentKind, string>> = {
  game: "A saved game",
  settings: "Your saved settings",
  memory: "The Admiral's memory",
  records: "Your records",
  campaign: "Your campaign",
  medals: "Your medals",
  hunt: "The table adviser's game",
  puzzles: "Your daily puzzles",
};

const CAUSES = {
  damaged: "the data is damaged",
  oversized: "the data is too large to be ours",
} as const;

const UNSAVED: Readonly<Record<DocumentKind, (cause: StorageFault) => string>> = {
  game: (cause) =>
    `The game can't save, because this browser's storage is ${cause}. You can play on, but a reload will lose your place.`,
  settings: (cause) =>
    `Your settings are not saved, because this browser's storage is ${cause}. They last until you reload.`,
  records: (cause) =>
    `Your scores and results are not saved, because this browser's storage is ${cause}. To keep them, use Export in Settings.`,
  campaign: (cause) =>
    `Your campaign is not saved, because this browser's storage is ${cause}. To keep it, use Export in Settings.`,
  medals: (cause) =>
    `Your medals are not saved, because this browser's storage is ${cause}. To keep them, use Export in Settings.`,
  puzzles: (cause) =>
    `Your puzzles and streak are not saved, because this browser's storage is ${cause}. To keep them, use Export in Settings.`,
  hunt: (cause) =>
    `The table adviser can't save, because this browser's storage is ${cause}. A reload will lose the answers.`,
  memory: (cause) => `The Admiral's memory is not saved, because this browser's storage is ${cause}.`,
};

export const notices = {
  unsaved: UNSAVED,
  notice: {
    setAside: (what: DocumentKind, cause: keyof typeof CAUSES): string =>
      `${SUBJECTS[what]} could not be opened: ${CAUSES[cause]}. It has been set aside untouched.`,
    botFailed: (bot: BotName): string =>
      `The ${screens.bot[bot]} could not choose a legal move, so chance chose for it. The game goes on.`,
    badVariant: (fault: string): string => `${fault} The classic board and fleet are used instead.`,
    oddsFailed: "The odds could not be counted. Your game is safe.",
    matchFailed: "Something went wrong, and the game was stopped. It is saved up to the last move.",
    memoryErased: 'The Admiral\'s memory is erased. Press Undo, or type "undo", to bring it back.',
    outOfDate:
      "This tab is out of date: a newer version of the game has saved data here. That data is safe, but this tab can't show it or add to it. Close all the game's tabs, then open it again.",
    restored: "Data that had been set aside could now be read, and is back.",
    mayBeErased:
      "This browser may erase your progress; Safari does after a week away. Export a copy, or install the game and import it there: choose Share, then Add to Home Screen, or Install in the browser's menu.",
    otherTab: "This game has moved on in another tab. Resume brings it back here.",
  },
};
