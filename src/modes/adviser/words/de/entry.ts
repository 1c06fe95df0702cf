import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Berater",
  blurb: "Rat für ein Spiel am Brett oder auf Papier",
  answers: "Antworten im Spiel des Beraters",
  opponent: "Flotten im Gedächtnis des Beraters",
  vocabulary: {
    verbs: { assist: "berater" },
    assist: {
      undo: "rückgängig, rueckgaengig",
      new: "neu, neues spiel",
      again: "nochmal, noch einmal, revanche",
      quit: "beenden, verlassen, ende",
      help: "hilfe, befehle",
      board: "brett, zeige brett, spielfeld",
      ships: "schiffe, flotte",
    },
  },
  stored: "Das Spiel des Beraters",
  command: ["Berater", "Rat vom Admiral für ein Spiel am echten Brett"],
};
