import type { Kept, Notice } from "../game";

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

export function noticeText(notice: Notice): string {
  switch (notice.kind) {
    case "cannotSave":
      return `The game can't save, because this browser's storage is ${notice.cause}. You can play on, but a reload will lose your place.`;
    case "setAside":
      return `${SUBJECTS[notice.what]} could not be opened: ${CAUSES[notice.cause]}. It has been set aside untouched.`;
    case "otherTab":
      return "This game has moved on in another tab. Resume brings it back here.";
  }
}
