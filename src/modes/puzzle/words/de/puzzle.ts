import { allOf, counted, date, lineName, shipSquares } from "../../../../platform/words/de/grammar";
import type * as english from "../en/puzzle";
import { streak } from "./entry";

const GRADES = { easy: "leicht", medium: "mittel", hard: "schwer" };
const MARKS = { unknown: "unbekannt", water: "Wasser", ship: "Schiff" };
const PIECES = {
  water: "Wasser",
  ship: "ein Teil eines Schiffs",
  single: "ein ganzes Schiff aus einem Feld",
  left: "das linke Ende eines Schiffs",
  right: "das rechte Ende eines Schiffs",
  top: "das obere Ende eines Schiffs",
  bottom: "das untere Ende eines Schiffs",
  middle: "ein Mittelstück",
};
const STATES = {
  open: "",
  met: ", alle markiert",
  finished: ", fertig",
  over: ", zu viele markiert",
  short: ", zu wenig Platz",
};

const fullDate = (day: string): string => date(day, { dateStyle: "long" });
const hints = (count: number): string =>
  count === 0 ? "ohne Tipps" : `mit ${counted(count, "Tipp", "Tipps")}`;

export const puzzle: typeof english.puzzle = {
  grid: "Rätsel",
  example: "Schiff C3",
  today: (day, grade) => `${date(day, { weekday: "long" })} · ${GRADES[grade]}`,
  past: (day, grade) => `${date(day, { dateStyle: "medium" })} · ${GRADES[grade]}`,
  time: "Zeit",
  streak,
  noStreak: "Zählt nicht zur Serie",
  button: { redo: "Vorwärts", follow: "Eintragen", days: "Archiv", rules: "Regeln", today: "Heute" },
  cell: (square, mark) => `${square}, ${MARKS[mark]}`,
  givenAs: (given) => `Vorgegeben: ${PIECES[given]}`,
  count: (line, count, state) => `${lineName(line)}: ${shipSquares(count)}${STATES[state]}`,
  uncounted: (line) => `${lineName(line)}: keine Zahl vorgegeben`,
  fill: "Den Rest mit Wasser füllen",
  changed: (squares, mark) => `${allOf(squares)}: ${MARKS[mark]}.`,
  toFind: (lengths) =>
    lengths.length > 0
      ? `Noch gesuchte Längen: ${allOf(lengths.map(String))}.`
      : "Alle Schiffe sind gefunden.",
  heading: {
    goal: "Finde die Flotte",
    hint: "Tipp",
    trouble: "Das geht nicht",
    solved: "Gelöst",
    newDay: "Ein neuer Tag",
  },
  goal: "Jede Zahl nennt die Schiffsfelder ihrer Reihe. Schiffe berühren sich nie, auch nicht über Eck.",
  means: {
    mouse: "Ein Klick für Wasser, zwei für ein Schiff.",
    touch: "Einmal tippen für Wasser, zweimal für ein Schiff.",
    pad: "Einmal (A) für Wasser, zweimal für ein Schiff.",
    keys: "Einmal Enter für Wasser, zweimal für ein Schiff.",
    typing: "Schreib „Schiff C3“ oder „Wasser Zeile 2“.",
  },
  tip: {
    mouse: "Ziehen markiert mehrere Felder. Ein Klick auf eine Zahl flutet den Rest der Reihe.",
    touch: "Ziehen markiert mehrere Felder. Tippen auf eine Zahl flutet den Rest der Reihe.",
    pad: "(Y) führt zur Zahl einer Reihe, (A) flutet dort den Rest.",
    keys: "Geh mit Tab zur Zahl einer Reihe, um den Rest zu fluten.",
    typing: "„Brett“ zeigt das Gitter als Text, „Hilfe“ alle Befehle.",
  },
  contradiction: {
    touching: (squares) => `${allOf(squares)} berühren sich über Eck, und das tun Schiffe nie.`,
    "given-piece": (squares) => `Die Felder um ${allOf(squares)} passen nicht zur vorgegebenen Form.`,
    "too-long": ({ length }) => `Kein Schiff ist ${length} Felder lang.`,
    "too-many": ({ length }) => `Es gibt zu viele Schiffe der Länge ${length}.`,
  },
  over: (line, count) =>
    `${lineName(line)} darf ${count === 0 ? "keine Schiffsfelder" : `nur ${shipSquares(count)}`} haben.`,
  short: (line, count) => `${lineName(line)} hat keinen Platz mehr für ${shipSquares(count)}.`,
  newDay: "Das neue Rätsel ist da. Löse erst dieses, dann zählt es noch für deine Serie.",
  result: (time, used) => `${time}, ${hints(used)}.`,
  comeBack: (days) => `${streak(days)}! Das nächste Rätsel kommt um Mitternacht.`,
  earlyResult: "Vorab gelöste Rätsel zählen nicht zur Serie.",
  pastResult: "Frühere Tage zählen nicht zur Serie.",
  share: (day, side, grade, time, used, days) =>
    `Flottenrätsel, ${fullDate(day)} 🚢 ${side}×${side} ${GRADES[grade]} in ${time}, ${hints(used)}${days > 1 ? ` 🔥 ${streak(days)}` : ""}`,
  howTo: {
    title: "So löst du es",
    steps: [
      [
        "Zählen",
        "Die gezeigte Flotte steckt im Gitter. Jede Zahl sagt, auf wie vielen Feldern ihrer Zeile oder Spalte ein Schiff liegt.",
      ],
      [
        "Abstand halten",
        "Schiffe sind gerade und berühren sich nie, auch nicht über Eck. Ein Feld mit gelber Ecke ist samt Form vorgegeben.",
      ],
      [
        "Folgern",
        "Beginne mit den Nullen und dem Wasser um die Vorgaben. Raten musst du nie: „Tipp“ erklärt den nächsten Schritt.",
      ],
    ],
    controlsTitle: "Markieren",
    controls:
      "Klicken oder Tippen macht ein Feld zu Wasser, zum Schiff und wieder leer. Ziehen von einem Schiffsfeld markiert weitere Schiffsfelder, von jedem anderen Feld Wasser; die rechte Maustaste setzt gleich ein Schiff. Eine Zahl flutet den Rest ihrer Reihe. Pfeiltasten bewegen, Enter markiert, Entf löscht, Strg+Z nimmt zurück und Strg+Y wiederholt.",
    restart: "Neu beginnen",
  },
  commands: [
    ["Schiff C3 C4, Wasser A1 bis A4", "Felder markieren; C3 allein wirkt wie ein Klick"],
    ["Wasser Zeile 2, Schiff Spalte B", "Den Rest einer Reihe markieren"],
    ["lösche C3, leeren", "Ein Feld löschen oder neu beginnen"],
    ["rückgängig, wiederholen", "Einen Zug zurücknehmen oder wiederholen"],
    ["Tipp", "Den nächsten Schritt sehen; ein zweiter Tipp trägt ihn ein"],
    ["Brett, Schiffe", "Das Gitter als Text oder die gesuchten Schiffe zeigen"],
    ["Rätsel 2026-12-01, beenden", "Einen früheren Tag öffnen oder gehen"],
  ],
  key: "# Schiff, ~ Wasser, . unbekannt",
  calendar: {
    month: (day) => date(day, { month: "long", year: "numeric" }),
    weekday: (day) => date(day, { weekday: "narrow" }),
    earlier: "Voriger Monat",
    later: "Nächster Monat",
    day: {
      fresh: fullDate,
      begun: (day) => `${fullDate(day)}, begonnen`,
      solved: (day) => `${fullDate(day)}, gelöst`,
    },
    note: (solved) => `${solved} gelöst. Zur Serie zählt ein Rätsel nur an seinem eigenen Tag.`,
  },
  given: (square) => `${square} ist vorgegeben und lässt sich nicht ändern.`,
  notADate: "Ein Datum schreibst du als 2026-12-01. Hier ist das heutige Rätsel.",
  nothingToRedo: "Es gibt nichts zu wiederholen.",
  puzzleSolved: "Dieses Rätsel ist gelöst. Im Archiv gibt es mehr.",
  notNow: "Das ist ein Rätsel. Schreib „Schiff C3“, „Wasser C3“, „Tipp“ oder „beenden“.",
  markMissing: "Sag, was auf den Feldern ist, etwa „Schiff C3 C4“ oder „Wasser C3 C4“.",
  notARun: "Beide Enden müssen in einer Zeile oder Spalte liegen, etwa „Wasser A1 bis A4“.",
};
