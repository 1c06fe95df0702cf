import { LENGTHS } from "../../../engine";
import type * as english from "../en/labels";
import { counted, RANK, SHIP } from "./grammar";

const PACE = { normal: "Normal", fast: "Rápido", instant: "Inmediato" };

export const labels: typeof english.labels = {
  bot: RANK,
  pace: PACE,
  button: {
    back: "Volver",
    cancel: "Cancelar",
    clear: "Vaciar",
    close: "Cerrar",
    continue: "Continuar",
    copied: "Copiado",
    copy: "Copiar",
    copyByHand: "Cópialo a mano",
    debrief: "Análisis",
    done: "Hecho",
    fire: "Fuego",
    fireAt: (aim) => `Fuego ${aim}`,
    hint: "Pista",
    hintCost: "Muestra las probabilidades. La partida ya no opta a récord.",
    mute: "Silenciar",
    ok: "Aceptar",
    pause: "Pausa",
    peek: (name) => `Mirar: ${name}`,
    play: "Ver",
    random: "Al azar",
    ready: "Listo",
    rematch: "Revancha",
    resume: "Reanudar",
    speed: (pace) => `Ritmo: ${PACE[pace].toLowerCase()}`,
    step: "Paso",
    title: "Inicio",
    undo: "Deshacer",
    turn: "Girar",
    unmute: "Activar sonido",
    fewer: (what) => `${what}: restar`,
    more: (what) => `${what}: sumar`,
    menu: "Menú",
  },
  canvas: {
    ship: (ship) => SHIP[ship].toUpperCase(),
    docked: (ship) => `${SHIP[ship].toUpperCase()} · ${LENGTHS[ship]}`,
    sunk: (ship) => `${SHIP[ship].toUpperCase()} HUNDIDO`,
    firstEcho: (steps, hasHit) =>
      `${hasHit ? "La casilla de barco intacta más cercana" : "El barco más cercano"} está a ${counted(steps, "paso")}, en ${hasHit ? "" : "una casilla marcada de "}este rombo.`,
    lastShot: "ÚLTIMO DISPARO",
    failure: "No se pueden dibujar los tableros. Recarga y reanuda tu partida.",
    reload: "Recargar",
  },
  onlyLocal:
    "Esta dirección solo funciona en este equipo. Sirve el juego con «battleship --host 0.0.0.0», o pide a tu amigo que pegue el enlace en su propia copia.",
  share: "Compartir",
  armsClash: "Con el arsenal se dispara hasta fallar, así que el turno solo puede ser «repetir».",
};
