import { number } from "../../../../platform/words/es/grammar";
import { MAX_CHALLENGE_LENGTH } from "../../link";
import type * as english from "../en";
import { friend, from } from "./entry";

export const challenge: typeof english.challenge = {
  heading: ({ stage, opponent }) => (stage === "hunt" ? from(opponent) : "Reto por enlace"),
  advice: {
    hide: "Esconde una flota para que tu amigo la busque.",
    hunt: "Esconde tu flota y luego busca la suya.",
    hunting: "Húndelo todo con los menos disparos posibles. Te responderán después.",
    battle: (name) => `Disparas primero, y ${friend(name)} responde con sus disparos grabados.`,
  },
  example: { hide: "pega la respuesta, o salir", hunt: "salir" },
  huntOver: { won: "Flota hundida", resigned: "Te rendiste" },
  send: {
    hide: {
      title: "Envía tu reto",
      how: () => "Tu amigo busca tu flota y te devuelve un enlace. Ábrelo y será tu turno.",
      message: "Te reto a una Batalla naval. ¿Encontrarás mi flota?",
    },
    hunt: {
      title: "Envía tu respuesta",
      how: (name) =>
        `Devuelve este enlace. Luego ${friend(name)} juega contra tus disparos y te envía el resultado.`,
      message: "Ya disparé. ¡Te toca!",
    },
    name: "Tu nombre, si quieres",
    link: "Enlace del reto",
    trust: "Este modo se basa en la confianza: el enlace lleva tu flota, disimulada pero no secreta.",
  },
  result: {
    title: "Envía el resultado",
    how: (name) => `Envía este enlace para que ${friend(name)} vea el resultado y pueda pedir la revancha.`,
  },
  refusal: {
    rule: {
      salvo: "Un reto no se puede jugar con salvas. Cambia Disparos en Reglas o escribe «reglas uno».",
      arsenal:
        "Un reto no se puede jugar con el arsenal. Elige Cañones en Reglas o escribe «reglas cañones».",
    },
    link: {
      oversized: `Ese enlace de reto es demasiado largo: el límite es de ${number(MAX_CHALLENGE_LENGTH)} caracteres.`,
      newer: "Ese enlace de reto viene de una versión más nueva del juego.",
      damaged: "Ese enlace de reto está dañado o incompleto. Pídelo otra vez.",
      illegal: "Ese enlace de reto describe una partida imposible.",
    },
    noSuch: "No hay ningún reto pendiente con ese número.",
    sendFirst: "Tu parte está hecha: envía el enlace. Para irte, escribe «salir».",
  },
};
