import { MAX_SEED, PRESETS } from "../../../engine";
import {
  againstRank,
  allOf,
  lastColumn,
  number,
  oneOf,
  percent,
  roughly,
  shipName,
  withLengths,
  withShots,
} from "../../../platform/words/de/grammar";
import type * as en from "../en";
import { arena } from "./arena";
import { solver } from "./solver";

export const terminal: typeof en.terminal = {
  arena,
  solver,
  interrupted: "Abgebrochen, bevor ein Ergebnis vorlag.",
  assist: {
    help(rules) {
      const first = shipName(rules.fleet[0] ?? "cruiser");
      return [
        `Versteck diese Flotte: ${allOf(withLengths(rules.fleet))}.`,
        `Das Brett reicht von A1 bis ${lastColumn(rules)}${rules.rows}${rules.land.length > 0 ? `, mit Land auf ${allOf(rules.land)}` : ""}.${rules.spacing === "apart" ? " Schiffe dürfen sich nicht berühren." : ""}`,
        `Antworte auf jeden Schuss mit „Wasser“, „Treffer${rules.reveal === "hit" ? ` ${first}` : ""}“ oder „versenkt ${first}“.`,
        ...(rules.miss === "echo"
          ? [
              "Nenne zu jedem Fehlschuss das Echo, etwa „Wasser 3“: die Schritte, waagerecht plus senkrecht, bis zu deinem nächsten ungetroffenen Schiffsfeld.",
            ]
          : []),
        "„rückgängig“ nimmt eine Antwort zurück, „Brett“ zeigt die Schüsse und „Schiffe“, was noch schwimmt.",
        "„neu“ beginnt von vorn, „beenden“ führt hinaus.",
      ].join("\n");
    },
    over: "Das Spiel ist vorbei.",
    notOver: "Das Spiel läuft noch. „neu“ verwirft es und alles Gelernte.",
    fire: (square) => `Feuer ${square}`,
    sunk: (shots) =>
      `Mit ${withShots(shots)} versenkt. „nochmal“ beginnt das nächste Spiel, „neu“ vergisst alles Gelernte.`,
  },
  play: {
    handOver: "Weiter mit Enter.",
    peeking: "Enter verdeckt deine Flotte.",
    over: "Schreib „Analyse“ für den Rückblick, „Revanche“ für ein neues Spiel oder „beenden“.",
    sameFleet: "„gleiche Flotte“ spielt noch einmal mit derselben Aufstellung.",
    abandon: "Dieses Spiel verwerfen? Schreib „ja“ oder „nein“.",
    opponent: (name) => `Du spielst ${againstRank(name)}.`,
    houseRules: (house) => `Hausregeln: ${house.join(", ")}.`,
  },
  patrol: {
    command: "im Terminal auf Patrouille gehen",
    grade: (last) => `die Stufe, von 1 bis ${last} (Standard: 1)`,
    date: "die Tagespatrouille dieses Tages, etwa 2027-01-05",
    elsewhere: "Für eine Patrouille beende das Spiel und starte „battleship patrol --lang de“.",
    notHere: "Diesen Befehl gibt es auf Patrouille nicht.",
  },
  mission: {
    enemy: (name, rank, fleet) => `Gegner: ${name} (${rank}). Flotte: ${allOf(withLengths(fleet))}.`,
    goal: (goal) => `Ziel: ${goal}`,
    star: (star) => `Stern: ${star}`,
    progress: (task, progress) => `${task} (${progress})`,
    won: "Schreib „nächste“ für die nächste Mission, „nochmal“ für mehr Sterne oder „beenden“.",
    lost: "Schreib „nochmal“ für einen neuen Versuch mit derselben Flotte oder „beenden“.",
    finale: "Der Admiral ist geschlagen, die Kampagne gewonnen.",
    choose: "Wähle eine mit ihrer Nummer, etwa „Mission 1“.",
  },
  odds: {
    heading: (fleets) =>
      `Flotten, die zu diesen Schüssen passen: ${number(fleets)}. Trefferchance in Prozent:`,
    sampledHeading: (fleets) =>
      `Flotten, die zu diesen Schüssen passen: etwa ${roughly(fleets)}. Trefferchance in Prozent, aus einer Stichprobe:`,
    likeliest: (square, chance, exact) => `Am wahrscheinlichsten: ${square} mit ${percent(chance, exact)}.`,
    noneFound: "Es wurde keine Flotte gefunden, die zu diesen Schüssen passt.",
    noFleet: "Keine Flotte passt zu diesen Schüssen.",
  },
  serve: {
    portInUse: (port) => `Port ${port} ist schon belegt. Wähle mit --port einen anderen.`,
    portForbidden: (port) => `Port ${port} darfst du nicht nutzen. Wähle mit --port einen anderen.`,
    failed: (host, message) => `Der Server startet nicht auf ${host}: ${message}`,
    address: (url) => `Battleship läuft unter ${url}`,
    stop: "Beenden mit Strg+C.",
  },
  error: {
    failed: (message) => `Fehler: ${message}`,
    encoding: "Die Kodierung des Skripts lässt sich nicht lesen. Speichere es als UTF-8.",
    output: (message) => `Die Ausgabe lässt sich nicht schreiben (${message})`,
    port: "Nimm eine Zahl von 0 bis 65535.",
    seed: `Nimm eine ganze Zahl von 0 bis ${MAX_SEED}.`,
    shot: (text, reason) => `Fehler: Der Schuss '${text}' ist ungültig. ${reason}`,
    range: (last) => `Nimm eine Zahl von 1 bis ${last}.`,
    bots: "Fehler: Nenne zwei Bots oder keinen",
    unknownCommand: (word) => `Fehler: unbekannter Befehl '${word}'; siehe --help`,
  },
  help: {
    program: "Schiffe versenken. Ohne Befehl wird das Spiel für den Browser bereitgestellt.",
    port: "der Port des Servers; 0 nimmt einen freien",
    host: "die Adresse des Servers",
    seed: "der Startwert für den Zufall",
    variant: oneOf(PRESETS),
    board: "Spalten mal Zeilen, etwa 12x10",
    fleet: "die Schiffslängen, etwa 4,3,2",
    land: "Landfelder, etwa C3,D3, oder none",
    prior: "wo der Admiral Schiffe zuerst vermutet: wo Menschen sie verstecken oder überall gleich",
    pace: "wie lange Schüsse dauern",
    play: "im Terminal spielen",
    mission: "eine Mission der Kampagne, mit eigenen Regeln und eigenem Gegner",
    vs: "ein Bot oder zwei Personen",
    watch: "zwei Bots im Terminal zusehen",
    bots: "zwei Bots (Name oder Pfad eines Moduls) oder keiner",
    assist: "ein Bot schießt auf eine Flotte, die nur du kennst",
    bot: "wer schießt",
    odds: "die Chancen einer Stellung",
    shots:
      "der Reihe nach und auf Englisch, etwa E5=miss F6=hit G6=destroyer C5=hit:cruiser; mit Echo C5=miss:3",
    json: "die Zahlen als JSON ausgeben",
    lang: "die Sprache für Ausgabe und Eingabe",
    help: "Hilfe zum Befehl zeigen",
    version: "die Versionsnummer ausgeben",
  },
  usage: {
    headings: { usage: "Aufruf:", arguments: "Argumente:", options: "Optionen:", commands: "Befehle:" },
    choices: "Auswahl",
    default: "Standard",
    unknownOption: (flag) => `unbekannte Option '${flag}'`,
    didYouMean: (flags) => `(Meintest du ${flags}?)`,
    valueMissing: (flag) => `der Option '${flag}' fehlt ein Wert`,
    badValue: (flag, value) => `der Wert '${value}' ist für die Option '${flag}' ungültig.`,
    badArgument: (name, value) => `der Wert '${value}' ist für das Argument '${name}' ungültig.`,
    allowed: (choices) => `Erlaubt sind ${choices}.`,
    conflict: (flag, other) => `die Option '${flag}' verträgt sich nicht mit '${other}'`,
    tooMany: (command) => `zu viele Argumente für '${command}'.`,
  },
};
