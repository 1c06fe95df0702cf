import { CHARGES, COLUMNS, type Edge, PRICES, runsAlongRow, type Weapon } from "../../../engine";
import { capital, counted, lineName, shipSquares } from "../../../platform/words/de/grammar";
import type * as en from "../en/arsenal";

const charges = (count: number): string => counted(count, "Ladung", "Ladungen");
const NAME: Readonly<Record<Weapon, string>> = { sonar: "Sonar", strike: "Luftangriff", torpedo: "Torpedo" };
const EFFECT: Readonly<Record<Weapon, string>> = {
  sonar: "zählt die Schiffsfelder in 3×3 Feldern",
  strike: "bombardiert fünf Felder in X-Form",
  torpedo: "läuft durch Zeile oder Spalte bis zum Treffer",
};
const FROM: Readonly<Record<Edge, string>> = { left: "links", right: "rechts", top: "oben", bottom: "unten" };

const described = (weapon: Weapon): { name: string; effect: string } => ({
  name: NAME[weapon],
  effect: `${capital(EFFECT[weapon])}.`,
});
const lane = (edge: Edge, index: number): string =>
  `${lineName({ kind: runsAlongRow(edge) ? "row" : "column", index })} von ${FROM[edge]}`;
const named = (weapon: Weapon): string => `${NAME[weapon]}: ${EFFECT[weapon]}.`;

const EARNING = `Ein Fehlschuss bringt ${charges(CHARGES.forMiss)}, ein verlorenes Schiff ${CHARGES.forShipLost}. Damit kaufst du Waffen.`;
const STEER_TORPEDO = {
  mouse: "Ein Klick feuert; R oder Drehen wechselt den Rand.",
  touch: "Tippen zielt, erneutes Tippen feuert; Drehen wechselt den Rand.",
  keys: "Pfeile zielen, R wechselt den Rand, Enter feuert.",
};

export const arsenal: typeof en.arsenal = {
  weapon: { sonar: described("sonar"), strike: described("strike"), torpedo: described("torpedo") },
  weaponRefusal(refusal) {
    const { weapon } = refusal;
    switch (refusal.reason) {
      case "tooFewCharges":
        return `${NAME[weapon]} kostet ${charges(PRICES[weapon])}, du hast ${refusal.charges || "keine"}. Fehlschüsse und verlorene Schiffe bringen mehr.`;
      case "nothingInReach":
        return `${NAME[weapon]}: Dort ist kein unerforschtes Feld in Reichweite. Ziel woandershin.`;
      case "onePingATurn":
        return "Nur eine Ortung pro Zug: Jetzt schieß.";
      case "noSuchWeapon":
        return `${NAME[weapon]} gibt es in diesem Spiel nicht.`;
    }
  },
  charges,
  chargesOf: (name, count) => `${name}: ${charges(count)}`,
  aimingStatus: {
    sonar: "Sonar: Gebiet wählen",
    strike: "Luftangriff: Ziel wählen",
    torpedo: "Torpedo: Bahn wählen",
  },
  launchButton: (launch) =>
    launch.weapon === "torpedo"
      ? `Torpedo ${runsAlongRow(launch.edge) ? launch.line + 1 : COLUMNS[launch.line]}`
      : `${launch.weapon === "sonar" ? "Sonar" : "Angriff"} ${launch.square}`,
  launch: {
    sonar: ({ name, isYou }, square, count) =>
      `${isYou ? "Du ortest" : `${name} ortet`} bei ${square}: ${shipSquares(count)}.`,
    strike: ({ name, isYou }, square) =>
      `${isYou ? "Du befiehlst" : `${name} befiehlt`} einen Luftangriff auf ${square}.`,
    torpedo: ({ name, isYou }, edge, line) =>
      `${isYou ? "Du feuerst" : `${name} feuert`} einen Torpedo durch ${lane(edge, line)}.`,
  },
  sounding: {
    line: ({ centre, count }, hitSince) =>
      `Ortung bei ${centre}: ${shipSquares(count)}${hitSince > 0 ? `, seither ${hitSince} getroffen` : ""}`,
    cell: ({ count }) => `Ortung ergab ${shipSquares(count)}`,
    key: "0-9 Ortung",
  },
  arsenalHelp: {
    title: "Das Arsenal",
    about: `Mit dem Arsenal schießt du, solange du triffst. ${EARNING}`,
    weapon: (weapon) => `${NAME[weapon]} (${charges(PRICES[weapon])}) ${EFFECT[weapon]}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `Mehr als ${charges(CHARGES.most)} gehen nicht: Setz eine Waffe ein.`,
    ready: (weapon) => `${NAME[weapon]} bereit: ${EFFECT[weapon]}.`,
    type: {
      sonar: `„Sonar C5“ ${EFFECT.sonar}.`,
      strike: `„Luftangriff C5“ ${EFFECT.strike}.`,
      torpedo: `„Torpedo Zeile 5 von links“ ${EFFECT.torpedo}.`,
    },
    aim: {
      mouse: (weapon) => `${named(weapon)} Klick auf die Mitte; Escape bricht ab.`,
      touch: (weapon) => `${named(weapon)} Tippe zweimal auf die Mitte.`,
      keys: (weapon) => `${named(weapon)} Pfeile zielen, Enter feuert, Escape bricht ab.`,
    },
    aimTorpedo: (means, aim) =>
      `Torpedo: ${aim ? lane(aim.edge, aim.line) : "vom nächsten Rand"} bis zum Treffer. ${STEER_TORPEDO[means]}`,
    afterPing: (count) => `Das Sonar meldet ${shipSquares(count)}. Du bist noch am Zug: Schieß.`,
    afterHit: (weapon) => `${NAME[weapon]} erfolgreich: Schieß noch einmal.`,
  },
};
