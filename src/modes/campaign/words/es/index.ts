import { counted } from "../../../../platform/words/es/grammar";
import type * as english from "../en";
import { campaign } from "./missions";

export const words: typeof english.words = {
  chart: {
    missions: "Misiones",
    mission: (number) => `Misión ${number}`,
    starWon: "Estrella ganada: ",
    starNotWon: "Estrella pendiente: ",
    locked: "bloqueada",
    briefing: "Informe",
    forces: (rank, { columns, rows }) => `${rank} · ${columns}×${rows}`,
    objectives: "Objetivo y estrellas",
    setSail: "Zarpar",
    resume: "Continuar",
    startAgain: "Reiniciar",
    underWay: (round) => `En curso, ronda ${round}`,
    winFirst: (number) => `Gana antes la misión ${number}`,
    accomplished: "Misión cumplida",
    failed: "Misión fallida",
    shortfall: { rounds: (count) => counted(count, "ronda"), misses: (count) => counted(count, "fallo") },
    next: "Siguiente",
    retry: "Repetir",
    chart: "Mapa",
    backToChart: "Volver al mapa",
  },
  coach: {
    take: "Toma un barco de aquí",
    put: "Ponlo donde quieras en tus aguas",
    ready: "Flota escondida. Pulsa Listo",
    fire: "Se esconden aquí. ¡Dispara!",
    follow: "¡Tocado! Prueba una casilla iluminada",
    listen: "Dispara: cada fallo da un eco",
    diamond: "El rombo toca un barco. Dispárale",
    crossing: "Se cruzan rombos: tira a lo iluminado",
  },
  finale: {
    lastBattle: "La última batalla",
    challenge: "«He seguido todas tus batallas. Ven a buscarme».",
    patrolCall: "Aún quedan corsarios en mares lejanos, y tu buque insignia está listo.",
    patrol: "Salir de patrulla",
    open: "Epílogo",
    title: "Ganaste la guerra",
    story:
      "Al alba, el Almirante arría la última bandera y tu flota pone rumbo a casa. Todos los puertos del mapa se iluminan por ti.",
    tally: (won, most) =>
      won === most
        ? `Las ${most} estrellas son tuyas. El mar ya no tiene nada que enseñarte.`
        : `Vuelves con ${won} de ${most} estrellas. Las demás te esperan mar adentro.`,
  },
  campaign,
};
