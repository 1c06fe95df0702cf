import { byWeapon, CHARGES, COLUMNS, type Edge, PRICES, runsAlongRow, type Weapon } from "../../../engine";
import { capital, counted, does } from "../../../platform/words/es/grammar";
import type { arsenal as english } from "../en/arsenal";
import { type WeaponWords, weaponLabels } from "../weaponWords";

const charges = (count: number): string => counted(count, "carga");

const EDGE: Readonly<Record<Edge, string>> = {
  left: "la izquierda",
  right: "la derecha",
  top: "arriba",
  bottom: "abajo",
};

const shipSquares = (count: number): string => `${counted(count, "casilla")} de barco`;

const lane = (edge: Edge, line: number): string =>
  `${runsAlongRow(edge) ? `fila ${line + 1}` : `columna ${COLUMNS[line]}`} desde ${EDGE[edge]}`;

/** All the names are masculine. */
// biome-ignore format: a table
const WEAPON: WeaponWords = {
  sonar: {
    name: "sonar", button: "Sondear", typed: "sonar C5",
    does: "cuenta casillas de barco sin tocar en un 3×3", aiming: "Sonar: elige zona",
    once: "Un sondeo por turno: ahora dispara.",
    launch: (person, square, count) => `${does(person, "sondeas", "sondea")} ${square}: ${shipSquares(count)}.`,
  },
  strike: {
    name: "bombardeo", button: "Atacar", typed: "bombardeo C5",
    does: "alcanza cinco casillas en X", aiming: "Bombardeo: elige blanco",
    launch: (person, square) => `${does(person, "ordenas", "ordena")} un bombardeo sobre ${square}.`,
  },
  torpedo: {
    name: "torpedo", button: "Torpedo", typed: "torpedo fila 5 desde la izquierda",
    does: "recorre una fila o columna hasta chocar", aiming: "Torpedo: elige rumbo",
    runs: (lane = "entra por el borde más cercano") => `Torpedo: ${lane}.`,
    launch: (person, edge, line) => `${does(person, "lanzas", "lanza")} un torpedo por la ${lane(edge, line)}.`,
  },
};

const named = (weapon: Weapon): string => `${capital(WEAPON[weapon].name)}: ${WEAPON[weapon].does}.`;

const EARNING = `Un fallo da ${charges(CHARGES.forMiss)}, y un barco perdido, ${CHARGES.forShipLost}. Con cargas compras armas.`;

const STEER = {
  mouse: "Haz clic para lanzar; R o Girar cambia de borde.",
  touch: "Un toque apunta y otro lanza; Girar cambia de borde.",
  pad: "RT cambia de borde, (A) lanza, (B) cancela.",
  keys: "Las flechas apuntan, R cambia de borde, Intro lanza.",
};

export const arsenal: typeof english = {
  ...weaponLabels(WEAPON, COLUMNS),
  tooFewCharges: (weapon, held) =>
    `El ${WEAPON[weapon].name} cuesta ${charges(PRICES[weapon])} y ${held ? `tienes ${held}` : "no tienes ninguna"}. Consigues más al fallar y al perder barcos.`,
  nothingInReach: (weapon) =>
    `Ahí el ${WEAPON[weapon].name} no alcanzaría ninguna casilla sin explorar. Apunta a otro sitio.`,
  noSuchWeapon: (weapon) => `En esta partida no hay ${WEAPON[weapon].name}.`,
  charges,
  chargesOf: (name, count) => `${name}: ${charges(count)}`,
  sounding: {
    line: ({ centre, count }, hitSince) =>
      `Sondeo en ${centre}: ${shipSquares(count)}${hitSince > 0 ? `, ${counted(hitSince, "tocada")} después` : ""}`,
    cell: ({ count }) => `el sondeo detectó ${shipSquares(count)}`,
    key: "0-9 sondeo",
  },
  arsenalHelp: {
    title: "El arsenal",
    about: `Con el arsenal disparas hasta fallar. ${EARNING}`,
    weapon: (weapon) => `El ${WEAPON[weapon].name} (${charges(PRICES[weapon])}) ${WEAPON[weapon].does}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `Solo te caben ${charges(CHARGES.most)}: gasta algunas en un arma.`,
    ready: (weapon) => `${capital(WEAPON[weapon].name)} listo: ${WEAPON[weapon].does}.`,
    type: byWeapon((weapon) => `«${WEAPON[weapon].typed}» ${WEAPON[weapon].does}.`),
    aim: {
      mouse: (weapon) => `${named(weapon)} Haz clic en el centro; Esc cancela.`,
      touch: (weapon) => `${named(weapon)} Toca el centro dos veces.`,
      pad: (weapon) => `${named(weapon)} (A) lanza, (B) cancela.`,
      keys: (weapon) => `${named(weapon)} Las flechas apuntan, Intro lanza, Esc cancela.`,
    },
    pickByPad: "Elige con LB o RB.",
    aimLane: (weapon, means, aim) =>
      `${WEAPON[weapon].runs(aim && lane(aim.edge, aim.line))} ${STEER[means]}`,
    afterPing: (count) => `El sonar detecta ${shipSquares(count)}. Sigue siendo tu turno: dispara.`,
    afterHit: (weapon) => `El ${WEAPON[weapon].name} dio en el blanco: dispara otra vez.`,
  },
};
