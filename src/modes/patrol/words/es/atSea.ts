import type { Ship } from "../../../../engine";
import { counted, SHIP } from "../../../../platform/words/es/grammar";

export const atSea = {
  hull: "Casco",
  score: "Puntos",
  multiplier: (times: number): string => `Multiplicador ${times}`,
  times: "Multiplicador",
  refits: "Mejoras",
  emptySlot: "Hueco libre",
  jammed: "Interferido",
  route: (sea: number, seas: number): string => `Mar ${sea} de ${seas}`,
  sea: (sea: number): string => `Mar ${sea}`,
  par: (misses: number, par: number): string => `Fallos ${misses} · par ${par}`,
  parBonus: "Falla menos veces que el par para ganar un extra.",
  missCost: (hull: number): string => `Un fallo costaría ${hull}`,
  plotCost: (hull: number): string => `Un trazado erróneo costaría ${hull}`,
  dock: "Arrastra y traza: es una apuesta",
  striped: "Bajo las rayas solo puede estar el barco sigiloso.",
  plot: "Trazar",
  plotFor: (points: string): string => `Trazar +${points}`,
  plotShip: (ship: Ship): string => `Trazar: ${SHIP[ship]}`,
  sunk: (ship: Ship): string => `${SHIP[ship]}: hundido`,
  usesLeft: (uses: number): string => `quedan: ${uses}`,
  ifRight: (points: string, rise: number): string =>
    `Si aciertas: +${points}, multiplicador ${rise ? `+${rise}` : "igual"}.`,
  ifWrong: (hull: number, fallsTo: number | undefined): string =>
    `Si fallas: −${hull} de casco${fallsTo ? `, bajas a ×${fallsTo}` : ""}.`,
  plotWasRight: "Tu trazado era correcto: barco hundido.",
  plotWasWrong: "Tu trazado era erróneo.",
  weaponHits: (hits: number, sunk: number): string =>
    `${counted(hits, "impacto")}${sunk ? `, ${counted(sunk, "hundido")}` : ""}.`,
  ifWrongIsFree: "Si fallas: sin coste.",
  carry: {
    mouse: "Ponlo donde creas que está; R o el clic derecho lo gira.",
    touch: "Toca el tablero donde creas que está.",
    pad: "LB o RB lo gira y (A) lo deja.",
    keys: "Las flechas lo mueven, R lo gira e Intro lo deja.",
    typing: "Escape lo devuelve.",
  },
  adjust: {
    mouse: "Un clic gira el barco. Nada cuenta hasta que pulses Trazar.",
    touch: "Un toque gira el barco. Nada cuenta hasta que toques Trazar.",
    pad: "LB o RB lo gira y (B) lo devuelve. (A) en Trazar confirma.",
    keys: "R lo gira y Escape lo devuelve. Intro en Trazar confirma.",
    typing: "Escape lo devuelve.",
  },
  tip: {
    fire: {
      mouse: "Aquí se esconden barcos: haz clic en una casilla para disparar.",
      touch: "Aquí se esconden barcos: toca una casilla y luego Fuego.",
      pad: "Aquí se esconden barcos: la palanca apunta y (A) dispara.",
      keys: "Aquí se esconden barcos: las flechas apuntan e Intro dispara.",
      typing: "Aquí se esconden barcos: escribe «fuego C5».",
    },
    echo: "Hay un barco en el rombo: dispara a una casilla clara.",
    hull: "Cada fallo cuesta casco, y con 0 se acaba la patrulla.",
    spent: "Ese impacto agota el eco: su número se apaga y su rombo desaparece.",
    plot: (ship: Ship, from: string, to: string): string =>
      `${SHIP[ship]}: solo cabe de ${from} a ${to}; arrástralo allí para trazarlo.`,
    plotByPad: (ship: Ship, from: string, to: string): string =>
      `${SHIP[ship]}: solo cabe de ${from} a ${to}; elígelo con (Y) y (A) para trazarlo.`,
    plotByKeys: (ship: Ship, from: string, to: string): string =>
      `${SHIP[ship]}: solo cabe de ${from} a ${to}; elígelo con Tab e Intro para trazarlo.`,
    confirm: "Pulsa Trazar para hundirlo. Cuanto antes traces, mayor multiplicador.",
    multiplier: (times: number): string =>
      `El trazado ha subido tu multiplicador: ahora todo puntúa ×${times}.`,
  },
};
