import type { Kept, Notice, SaveFault } from "../game";
import { capital } from "./names";

const SUBJECTS: Readonly<Record<Kept, string>> = {
  game: "A saved game",
  settings: "Your saved settings",
  memory: "The Admiral's memory",
  records: "Your records",
};

const CAUSES = {
  damaged: "the data is damaged",
  newer: "the data comes from a newer version of the game",
  oversized: "the data is too large to be ours",
} as const;

const UNSAVED: Readonly<Record<Kept, (cause: SaveFault) => string>> = {
  game: (cause) =>
    `The game can't save, because this browser's storage is ${cause}. You can play on, but a reload will lose your place.`,
  settings: (cause) =>
    `Your settings are not saved, because this browser's storage is ${cause}. They last until you reload.`,
  records: (cause) =>
    `Your scores and results are not saved, because this browser's storage is ${cause}. To keep them, use Export in Settings.`,
  memory: (cause) => `The Admiral's memory is not saved, because this browser's storage is ${cause}.`,
};

export const unsavedText = (what: Kept, cause: SaveFault): string => UNSAVED[what](cause);

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case "cannotSave":
      return unsavedText(notice.what, notice.cause);
    case "setAside":
      return `${SUBJECTS[notice.what]} could not be opened: ${CAUSES[notice.cause]}. It has been set aside untouched.`;
    case "botFailed":
      return `The ${capital(notice.bot)} could not choose a legal move, so chance chose for it. The game goes on.`;
    case "oddsFailed":
      return "The odds could not be counted. Your game is safe.";
    case "matchFailed":
      return "Something went wrong, and the game was stopped. It is saved up to the last move.";
    case "memoryErased":
      return 'The Admiral\'s memory is erased. Press Undo, or type "undo", to bring it back.';
    case "otherTab":
      return "This game has moved on in another tab. Resume brings it back here.";
  }
}
