import { LENGTHS } from "../../../engine";
import type * as english from "../en/labels";
import { counted, RANK, shipName } from "./grammar";

const PACE = { normal: "Normal", fast: "Schnell", instant: "Sofort" };

export const labels: typeof english.labels = {
  bot: RANK,
  pace: PACE,
  button: {
    back: "Zurück",
    cancel: "Abbrechen",
    clear: "Leeren",
    close: "Schließen",
    continue: "Weiter",
    copied: "Kopiert",
    copy: "Kopieren",
    copyByHand: "Von Hand kopieren",
    debrief: "Analyse",
    done: "Fertig",
    fire: "Feuer",
    fireAt: (aim) => `Feuer ${aim}`,
    hint: "Tipp",
    hintCost: "Zeigt die Chancen. Dann gibt es keinen Highscore.",
    mute: "Ton aus",
    ok: "OK",
    pause: "Pause",
    peek: (name) => `Spicken: ${name}`,
    play: "Start",
    random: "Zufall",
    ready: "Bereit",
    rematch: "Revanche",
    resume: "Fortsetzen",
    speed: (pace) => `Tempo: ${PACE[pace]}`,
    step: "Schritt",
    title: "Startseite",
    undo: "Rückgängig",
    turn: "Drehen",
    unmute: "Ton an",
    fewer: (what) => `${what}: eins weniger`,
    more: (what) => `${what}: eins mehr`,
    menu: "Menü",
  },
  canvas: {
    ship: (ship) => shipName(ship).toUpperCase(),
    docked: (ship) => `${shipName(ship).toUpperCase()} · ${LENGTHS[ship]}`,
    sunk: (ship) => `${shipName(ship).toUpperCase()} VERSENKT`,
    firstEcho: (steps, hasHit) =>
      `Das nächste ${hasHit ? "heile Schiffsfeld" : "Schiff"} ist ${counted(steps, "Schritt", "Schritte")} entfernt, auf ${hasHit ? "" : "einem markierten Feld "}dieser Raute.`,
    lastShot: "NACHSCHUSS",
    failure: "Die Bretter lassen sich nicht zeichnen. Lade neu und setz dein Spiel fort.",
    reload: "Neu laden",
  },
  onlyLocal:
    "Diese Adresse gilt nur auf diesem Rechner. Starte das Spiel mit „battleship --host 0.0.0.0“ oder lass den Link in eine eigene Kopie des Spiels einfügen.",
  share: "Teilen",
  armsClash: "Mit dem Arsenal schießt du, solange du triffst: Eine andere Schussregel geht nicht.",
};
