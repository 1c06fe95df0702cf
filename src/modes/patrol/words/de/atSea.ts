import type { Ship } from "../../../../engine";
import { shipName } from "../../../../platform/words/de/grammar";

export const atSea = {
  hull: "Rumpf",
  score: "Punkte",
  multiplier: (times: number): string => `Faktor ${times}`,
  times: "Faktor",
  refits: "Umbauten",
  emptySlot: "Freier Platz",
  jammed: "Gestört",
  route: (sea: number, seas: number): string => `Meer ${sea} von ${seas}`,
  sea: (sea: number): string => `Meer ${sea}`,
  par: (misses: number, par: number): string => `Fehlschüsse ${misses} · Par ${par}`,
  parBonus: "Weniger Fehlschüsse als Par bringen einen Bonus.",
  missCost: (hull: number): string => `Ein Fehlschuss kostet ${hull}`,
  plotCost: (hull: number): string => `Eine falsche Ortung kostet ${hull}`,
  dock: "Zieh ein Schiff: Orten ist Wetten",
  striped: "Unter Streifen kann nur das leise Schiff liegen.",
  plot: "Orten",
  plotFor: (points: string): string => `Orten +${points}`,
  plotShip: (ship: Ship): string => `${shipName(ship)} orten`,
  sunk: (ship: Ship): string => `${shipName(ship)}, versenkt`,
  usesLeft: (uses: number): string => `noch ${uses}`,
  ifRight: (points: string, rise: number): string =>
    `Wenn richtig: +${points}, Faktor ${rise ? `+${rise}` : "bleibt"}.`,
  ifWrong: (hull: number, fallsTo: number | undefined): string =>
    `Wenn falsch: −${hull} Rumpf${fallsTo ? `, nur noch ×${fallsTo}` : ""}.`,
  plotWasRight: "Deine Ortung war richtig: Schiff versenkt.",
  plotWasWrong: "Deine Ortung war falsch.",
  weaponHits: (hits: number, sunk: number): string => `${hits} Treffer${sunk ? `, ${sunk} versenkt` : ""}.`,
  ifWrongIsFree: "Wenn falsch: kostet nichts.",
  carry: {
    mouse: "Leg es dorthin, wo du es vermutest; R oder Rechtsklick dreht es.",
    touch: "Tippe dorthin, wo du es vermutest.",
    pad: "LB oder RB dreht es, (A) legt es ab.",
    keys: "Pfeile bewegen es, R dreht es, Enter legt es ab.",
    typing: "Escape legt es zurück.",
  },
  adjust: {
    mouse: "Ein Klick dreht das Schiff. Erst „Orten“ zählt.",
    touch: "Antippen dreht das Schiff. Erst „Orten“ zählt.",
    pad: "LB oder RB dreht es, (B) legt es zurück. (A) auf „Orten“ bestätigt.",
    keys: "R dreht es, Escape legt es zurück. Enter auf „Orten“ bestätigt.",
    typing: "Escape legt es zurück.",
  },
  tip: {
    fire: {
      mouse: "Hier verstecken sich Schiffe: Klicke auf ein Feld, um zu feuern.",
      touch: "Hier verstecken sich Schiffe: Tippe auf ein Feld, dann auf „Feuer“.",
      pad: "Hier verstecken sich Schiffe: Der Stick zielt, (A) feuert.",
      keys: "Hier verstecken sich Schiffe: Pfeile zielen, Enter feuert.",
      typing: "Hier verstecken sich Schiffe: Tippe „Feuer C5“.",
    },
    echo: "Auf der Raute liegt ein Schiff: Feuere auf ein helles Feld.",
    hull: "Jeder Fehlschuss kostet Rumpf, und bei 0 ist die Patrouille vorbei.",
    spent: "Der Treffer hat das Echo verbraucht: Die Zahl verblasst, die Raute geht.",
    plot: (ship: Ship, from: string, to: string): string =>
      `${shipName(ship)} muss von ${from} bis ${to} liegen: Zieh das Schiff zum Orten dorthin.`,
    plotByPad: (ship: Ship, from: string, to: string): string =>
      `${shipName(ship)} muss von ${from} bis ${to} liegen: Wähle das Schiff mit (Y) und (A).`,
    plotByKeys: (ship: Ship, from: string, to: string): string =>
      `${shipName(ship)} muss von ${from} bis ${to} liegen: Wähle das Schiff mit Tab und Enter.`,
    confirm: "„Orten“ versenkt es. Je früher du ortest, desto höher dein Faktor.",
    multiplier: (times: number): string =>
      `Die Ortung hat deinen Faktor erhöht: Alles zählt jetzt ×${times}.`,
  },
};
