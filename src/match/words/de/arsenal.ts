import { byWeapon, CHARGES, COLUMNS, type Edge, PRICES, runsAlongRow, type Weapon } from "../../../engine";
import { counted, lineName, shipSquares } from "../../../platform/words/de/grammar";
import type * as en from "../en/arsenal";
import { type WeaponWords, weaponLabels } from "../weaponWords";

const charges = (count: number): string => counted(count, "Ladung", "Ladungen");
const FROM: Readonly<Record<Edge, string>> = { left: "links", right: "rechts", top: "oben", bottom: "unten" };

const lane = (edge: Edge, index: number): string =>
  `${lineName({ kind: runsAlongRow(edge) ? "row" : "column", index })} von ${FROM[edge]}`;
// biome-ignore format: a table
const WEAPON: WeaponWords = {
  sonar: {
    name: "Sonar", button: "Sonar", typed: "Sonar C5",
    does: "zählt ungetroffene Schiffsfelder im 3×3", aiming: "Sonar: Gebiet wählen",
    once: "Nur eine Ortung pro Zug: Jetzt schieß.",
    launch: ({ name, isYou }, square, count) => `${isYou ? "Du ortest" : `${name} ortet`} bei ${square}: ${shipSquares(count)}.`,
  },
  strike: {
    name: "Luftangriff", button: "Angriff", typed: "Luftangriff C5",
    does: "bombardiert fünf Felder in X-Form", aiming: "Luftangriff: Ziel wählen",
    launch: ({ name, isYou }, square) => `${isYou ? "Du befiehlst" : `${name} befiehlt`} einen Luftangriff auf ${square}.`,
  },
  torpedo: {
    name: "Torpedo", button: "Torpedo", typed: "Torpedo Zeile 5 von links",
    does: "läuft durch Zeile oder Spalte bis zum Treffer", aiming: "Torpedo: Bahn wählen",
    runs: (lane = "vom nächsten Rand") => `Torpedo: ${lane} bis zum Treffer.`,
    launch: ({ name, isYou }, edge, line) => `${isYou ? "Du feuerst" : `${name} feuert`} einen Torpedo durch ${lane(edge, line)}.`,
  },
};

const named = (weapon: Weapon): string => `${WEAPON[weapon].name}: ${WEAPON[weapon].does}.`;

const EARNING = `Ein Fehlschuss bringt ${charges(CHARGES.forMiss)}, ein verlorenes Schiff ${CHARGES.forShipLost}. Damit kaufst du Waffen.`;
const STEER = {
  mouse: "Ein Klick feuert; R oder Drehen wechselt den Rand.",
  touch: "Tippen zielt, erneutes Tippen feuert; Drehen wechselt den Rand.",
  pad: "RT wechselt den Rand, (A) feuert, (B) bricht ab.",
  keys: "Pfeile zielen, R wechselt den Rand, Enter feuert.",
};

export const arsenal: typeof en.arsenal = {
  ...weaponLabels(WEAPON, COLUMNS),
  tooFewCharges: (weapon, held) =>
    `${WEAPON[weapon].name} kostet ${charges(PRICES[weapon])}, du hast ${held || "keine"}. Fehlschüsse und verlorene Schiffe bringen mehr.`,
  nothingInReach: (weapon) =>
    `${WEAPON[weapon].name}: Dort ist kein unerforschtes Feld in Reichweite. Ziel woandershin.`,
  noSuchWeapon: (weapon) => `${WEAPON[weapon].name} gibt es in diesem Spiel nicht.`,
  charges,
  chargesOf: (name, count) => `${name}: ${charges(count)}`,
  sounding: {
    line: ({ centre, count }, hitSince) =>
      `Ortung bei ${centre}: ${shipSquares(count)}${hitSince > 0 ? `, seither ${hitSince} getroffen` : ""}`,
    cell: ({ count }) => `Ortung ergab ${shipSquares(count)}`,
    key: "0-9 Ortung",
  },
  arsenalHelp: {
    title: "Das Arsenal",
    about: `Mit dem Arsenal schießt du, solange du triffst. ${EARNING}`,
    weapon: (weapon) => `${WEAPON[weapon].name} (${charges(PRICES[weapon])}) ${WEAPON[weapon].does}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `Mehr als ${charges(CHARGES.most)} gehen nicht: Setz eine Waffe ein.`,
    ready: (weapon) => `${WEAPON[weapon].name} bereit: ${WEAPON[weapon].does}.`,
    type: byWeapon((weapon) => `„${WEAPON[weapon].typed}“ ${WEAPON[weapon].does}.`),
    aim: {
      mouse: (weapon) => `${named(weapon)} Klick auf die Mitte; Escape bricht ab.`,
      touch: (weapon) => `${named(weapon)} Tippe zweimal auf die Mitte.`,
      pad: (weapon) => `${named(weapon)} (A) feuert, (B) bricht ab.`,
      keys: (weapon) => `${named(weapon)} Pfeile zielen, Enter feuert, Escape bricht ab.`,
    },
    pickByPad: "Wähle mit LB oder RB.",
    aimLane: (weapon, means, aim) =>
      `${WEAPON[weapon].runs(aim && lane(aim.edge, aim.line))} ${STEER[means]}`,
    afterPing: (count) => `Das Sonar meldet ${shipSquares(count)}. Du bist noch am Zug: Schieß.`,
    afterHit: (weapon) => `${WEAPON[weapon].name} erfolgreich: Schieß noch einmal.`,
  },
};
