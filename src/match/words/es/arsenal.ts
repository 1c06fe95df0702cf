import {
  CHARGES,
  COLUMNS,
  type Edge,
  PRICES,
  runsAlongRow,
  type Weapon,
  type WeaponRefusal,
} from "../../../engine";
import { capital, counted, does } from "../../../platform/words/es/grammar";
import type { arsenal as english } from "../en/arsenal";

const charges = (count: number): string => counted(count, "carga");

/** All are masculine. */
const NAME: Readonly<Record<Weapon, string>> = { sonar: "sonar", strike: "bombardeo", torpedo: "torpedo" };

const EFFECT: Readonly<Record<Weapon, string>> = {
  sonar: "cuenta las casillas de barco en un 3×3",
  strike: "alcanza cinco casillas en X",
  torpedo: "recorre una fila o columna hasta chocar",
};

const EDGE: Readonly<Record<Edge, string>> = {
  left: "la izquierda",
  right: "la derecha",
  top: "arriba",
  bottom: "abajo",
};

const card = (weapon: Weapon): { name: string; effect: string } => ({
  name: capital(NAME[weapon]),
  effect: `${capital(EFFECT[weapon])}.`,
});

function weaponRefusal(refusal: WeaponRefusal): string {
  const { weapon } = refusal;
  switch (refusal.reason) {
    case "tooFewCharges":
      return `El ${NAME[weapon]} cuesta ${charges(PRICES[weapon])} y ${refusal.charges ? `tienes ${refusal.charges}` : "no tienes ninguna"}. Consigues más al fallar y al perder barcos.`;
    case "nothingInReach":
      return `Ahí el ${NAME[weapon]} no alcanzaría ninguna casilla sin explorar. Apunta a otro sitio.`;
    case "onePingATurn":
      return "Un sondeo por turno: ahora dispara.";
    case "noSuchWeapon":
      return `En esta partida no hay ${NAME[weapon]}.`;
  }
}

const shipSquares = (count: number): string => `${counted(count, "casilla")} de barco`;

const lane = (edge: Edge, line: number): string =>
  `${runsAlongRow(edge) ? `fila ${line + 1}` : `columna ${COLUMNS[line]}`} desde ${EDGE[edge]}`;

const named = (weapon: Weapon): string => `${capital(NAME[weapon])}: ${EFFECT[weapon]}.`;

const EARNING = `Un fallo da ${charges(CHARGES.forMiss)}, y un barco perdido, ${CHARGES.forShipLost}. Con cargas compras armas.`;

const STEER_TORPEDO = {
  mouse: "Haz clic para lanzar; R o Girar cambia de borde.",
  touch: "Un toque apunta y otro lanza; Girar cambia de borde.",
  keys: "Las flechas apuntan, R cambia de borde, Intro lanza.",
};

export const arsenal: typeof english = {
  weapon: { sonar: card("sonar"), strike: card("strike"), torpedo: card("torpedo") },
  weaponRefusal,
  charges,
  chargesOf: (name, count) => `${name}: ${charges(count)}`,
  aimingStatus: {
    sonar: "Sonar: elige zona",
    strike: "Bombardeo: elige blanco",
    torpedo: "Torpedo: elige rumbo",
  },
  launchButton(launch) {
    if (launch.weapon !== "torpedo")
      return `${launch.weapon === "sonar" ? "Sondear" : "Atacar"} ${launch.square}`;
    return `Torpedo ${runsAlongRow(launch.edge) ? launch.line + 1 : COLUMNS[launch.line]}`;
  },
  launch: {
    sonar: (person, square, count) =>
      `${does(person, "sondeas", "sondea")} ${square}: ${shipSquares(count)}.`,
    strike: (person, square) => `${does(person, "ordenas", "ordena")} un bombardeo sobre ${square}.`,
    torpedo: (person, edge, line) =>
      `${does(person, "lanzas", "lanza")} un torpedo por la ${lane(edge, line)}.`,
  },
  sounding: {
    line: ({ centre, count }, hitSince) =>
      `Sondeo en ${centre}: ${shipSquares(count)}${hitSince > 0 ? `, ${counted(hitSince, "tocada")} después` : ""}`,
    cell: ({ count }) => `el sondeo detectó ${shipSquares(count)}`,
    key: "0-9 sondeo",
  },
  arsenalHelp: {
    title: "El arsenal",
    about: `Con el arsenal disparas hasta fallar. ${EARNING}`,
    weapon: (weapon) => `El ${NAME[weapon]} (${charges(PRICES[weapon])}) ${EFFECT[weapon]}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `Solo te caben ${charges(CHARGES.most)}: gasta algunas en un arma.`,
    ready: (weapon) => `${capital(NAME[weapon])} listo: ${EFFECT[weapon]}.`,
    type: {
      sonar: `«sonar C5» ${EFFECT.sonar}.`,
      strike: `«bombardeo C5» ${EFFECT.strike}.`,
      torpedo: `«torpedo fila 5 desde la izquierda» ${EFFECT.torpedo}.`,
    },
    aim: {
      mouse: (weapon) => `${named(weapon)} Haz clic en el centro; Esc cancela.`,
      touch: (weapon) => `${named(weapon)} Toca el centro dos veces.`,
      keys: (weapon) => `${named(weapon)} Las flechas apuntan, Intro lanza, Esc cancela.`,
    },
    aimTorpedo: (means, aim) =>
      `Torpedo: ${aim ? lane(aim.edge, aim.line) : "entra por el borde más cercano"}. ${STEER_TORPEDO[means]}`,
    afterPing: (count) => `El sonar detecta ${shipSquares(count)}. Sigue siendo tu turno: dispara.`,
    afterHit: (weapon) => `El ${NAME[weapon]} dio en el blanco: dispara otra vez.`,
  },
};
