import { number, oneOf } from "../../../platform/words/de/grammar";
import type * as english from "../en/arena";

const hundredths = new Intl.NumberFormat("de-DE", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const share = new Intl.NumberFormat("de-DE", { style: "percent", minimumFractionDigits: 1 });

export const arena: typeof english.arena = {
  hundredths: (value) => hundredths.format(value),
  share: (value) => share.format(value),
  progress: (done, total) => `Gespielte Partien: ${number(done)} von ${number(total)}`,
  heading: (games, seed) =>
    `Partien je Bot: ${number(games)}. Startwert: ${seed}. Weniger Schüsse gewinnen, ± ist der Standardfehler.`,
  column: {
    bot: "Bot",
    meanShots: "Schüsse im Mittel",
    winRate: "Siegquote",
    faults: "Fehler",
    pair: "Bei denselben Flotten",
    difference: "Differenz",
    wins: "Siege",
    draws: "Remis",
    losses: "Niederlagen",
    shots: "Schüsse",
  },
  worstGames: "Die schlechtesten Partien. Die Links öffnen sich, solange „battleship“ läuft.",
  worst: (name, shots, seed) => `${name} (Schüsse: ${shots}, Startwert ${seed})`,
  faults: (name) => `Fehler von ${name}:`,
  faultedGame: (seed, cause) => `Startwert ${seed}: ${cause}`,
  moreFaults: (count) => `Und ${number(count)} mehr; --json nennt alle.`,
  withdrawn: "Er hing in jeder seiner ersten Partien, daher wurden die übrigen nicht gespielt.",
  faultAdvice:
    "Ein Fehler zählt als ein Schuss auf jedes Feld. Eine Partie wiederholst du mit --games 1 und ihrem --seed.",
  watchFault: (name, seed, cause) =>
    `Fehler von ${name}, mit Startwert ${seed}: ${cause} Ab hier spielt der Zufall für ihn.`,
  outputCut: "Die weitere Ausgabe dieses Bots wird ausgelassen.",
  fault: {
    threw: (error) => `Er warf die Ausnahme ${error}.`,
    hung: (seconds) => `Er hing: keine Antwort in ${number(seconds)} s.`,
    flush: "Leert er nach jeder Zeile den Ausgabepuffer? In Python geht das mit print(…, flush=True).",
    killed: (signal) => `Er wurde durch das Signal ${signal} beendet.`,
    outOfMemory: (megabytes) => `Er brauchte mehr als ${number(megabytes)} MB Speicher.`,
    exited: (code) => `Er beendete sich mit Code ${code}.`,
    noAim: "Sein Standardexport hat keine Funktion aim.",
    notPlayed: "Nicht gespielt, weil er in jeder seiner ersten Partien hing.",
    notASquare: (value) => `Er nannte ${value}, und das ist kein Feld wie "C5".`,
    notAShot: (value) =>
      `Er schrieb "${value}", und das ist kein Schuss wie "Fire C5". Notizen gehören in die Standardfehlerausgabe.`,
    offBoard: (square) => `Er nannte ${square}, das außerhalb des Spielfelds liegt.`,
    land: (square) => `Er nannte ${square}, und dort ist Land.`,
    repeated: (square) => `Er nannte ${square} zum zweiten Mal.`,
    badFleet: (reason) => `Er versteckte keine gültige Flotte. ${reason}`,
  },
  error: {
    noSuchBot: (given, bots) => `„${given}“ ist weder eine Datei noch einer unserer Bots: ${oneOf(bots)}.`,
    notLoaded: (path, cause) => `„${path}“ lässt sich nicht laden. ${cause}`,
    notAModule: (path, example) =>
      `„${path}“ ist kein JavaScript-Modul. Für einen Bot in einer anderen Sprache nimm: arena --command "${example}"`,
    notStarted: (line, cause) => `„${line}“ lässt sich nicht ausführen. ${cause}`,
    noBots: "Nenne mindestens einen Bot oder gib --command an",
    command: (most) => `Gib den Befehl an, der den Bot startet, mit höchstens ${most} Zeichen.`,
    tooManyBots: (most) => `Nenne höchstens ${most} Bots`,
    count: (most) => `Nimm eine ganze Zahl von 1 bis ${most}.`,
    seconds: (most) => `Nimm eine Zahl über 0, bis ${most}.`,
  },
  help: {
    arena: "Bots, deine oder unsere, an denselben Flotten vergleichen",
    bots: "cadet, lieutenant, captain, admiral oder der Pfad eines Moduls",
    games: "auf wie viele Flotten jeder Bot schießt",
    cores: "wie viele Kerne rechnen; ohne Angabe alle",
    command: "ein Befehl, der einen Bot in beliebiger Sprache startet; mehrfach möglich",
    timeout: "wie lange dein Bot für einen Zug brauchen darf",
    memory: "wie viel Speicher dein Bot brauchen darf; bei einem Befehl nur unter Linux geprüft",
    json: "die Ergebnisse als JSON ausgeben",
  },
};
