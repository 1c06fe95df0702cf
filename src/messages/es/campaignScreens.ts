import type { campaignScreens as english } from "../en/campaignScreens";
import { counted, SHIP } from "./grammar";

export const campaignScreens: typeof english = {
  chart: {
    title: "Campaña",
    blurb: (missions) => `${missions} misiones`,
    loading: "Cargando la campaña…",
    notLoaded: "La campaña no se cargó. Revisa tu conexión y recarga la página.",
    missions: "Misiones",
    mission: (number) => `Misión ${number}`,
    stars: (won, most) => `${won} de ${most} estrellas`,
    starWon: "Estrella ganada: ",
    starNotWon: "Estrella pendiente: ",
    locked: "bloqueada",
    briefing: "Informe",
    forces: (rank, { columns, rows }) => `${rank} · ${columns}×${rows}`,
    objectives: "Objetivo y estrellas",
    setSail: "Zarpar",
    winFirst: (number) => `Gana antes la misión ${number}`,
    accomplished: "Misión cumplida",
    failed: "Misión fallida",
    shortfall: { rounds: (count) => counted(count, "ronda"), misses: (count) => counted(count, "fallo") },
    next: "Siguiente",
    retry: "Repetir",
    chart: "Mapa",
    backToChart: "Volver al mapa",
  },
  missionEnd: {
    sank: (ship) => `Su ${SHIP[ship]} está hundido.`,
    sankEnough: "Ya hundiste suficientes.",
    heldOut: (rounds) => `Resististe ${counted(rounds, "ronda")}.`,
    lost: (ship) => `Hundieron tu ${SHIP[ship]}.`,
    tooLate: (round) => `Se acabó el tiempo: escaparon tras la ronda ${round}.`,
  },
  coach: {
    take: "Toma un barco de aquí",
    put: "Ponlo donde quieras en tus aguas",
    ready: "Flota escondida. Pulsa Listo",
    fire: "Se esconden aquí. ¡Dispara!",
    follow: "¡Tocado! Prueba una casilla iluminada",
  },
  finale: {
    open: "Epílogo",
    title: "Ganaste la guerra",
    story:
      "Al alba, el Almirante arría la última bandera y tu flota pone rumbo a casa. Todos los puertos del mapa se iluminan por ti.",
    tally: (won, most) =>
      won === most
        ? `Las ${most} estrellas son tuyas. El mar ya no tiene nada que enseñarte.`
        : `Vuelves con ${won} de ${most} estrellas. Las demás te esperan mar adentro.`,
  },
  arcade: {
    title: "Arcade",
    blurb: "Con armas",
    rules: "Dispara hasta fallar. Los fallos y los barcos perdidos dan cargas, y con cargas compras armas.",
    against: "Jugar contra",
  },
};
