import type { friend as english } from "../en/friend";

export const friend: typeof english = {
  trouble: {
    unsupported:
      "Este navegador no admite conexiones directas, o su código no se cargó. Recarga o prueba otro navegador.",
    noNetwork:
      "Este dispositivo no está en ninguna red al alcance de tu amigo. Conéctate a una y reinténtalo.",
    noAddress:
      "El navegador no encuentra la dirección de este dispositivo: está sin conexión o muy ocupado. Revisa la conexión y reinténtalo.",
    badIceServer: "El navegador rechazó un servidor de la lista. Revísala y reinténtalo.",
    noCode: "Ahí no hay ningún código. Una respuesta empieza por BSR, y una invitación contiene BSI.",
    longCode: "Es demasiado largo: el límite es de 4000 caracteres. Pega solo el código.",
    damagedCode: "Ese código está cortado o alterado. Pide a tu amigo que lo envíe otra vez.",
    ownCode: "Ese código es el tuyo. Envíaselo a tu amigo y pega aquí el suyo.",
    staleCode:
      "Esa respuesta es de una invitación anterior. Envía a tu amigo el enlace actual y pega su nueva respuesta.",
    otherVersion:
      "Tu amigo tiene otra versión del juego. Hay que cerrarlo en ambos dispositivos, abrirlo y empezar de nuevo.",
    unreachable:
      "Aún no hay respuesta. Pide a tu amigo que vuelva a poner el juego en pantalla y se conectará solo. Si ya lo tiene y está en otra red, hay que elegir «Por internet» en ambos lados; algunos routers necesitan además un servidor TURN en la lista.",
    friendAway:
      "El dispositivo de tu amigo respondió, pero su juego está en segundo plano. Pídele que lo ponga en pantalla y empezará solo.",
    expired:
      "Tu respuesta no se usó a tiempo y caducó. Pulsa Reintentar y envía la nueva. Si tu amigo ya pegó la anterior, pídele otra invitación.",
    deadReply: "Esa respuesta ya no sirve. Envía a tu amigo el nuevo enlace y pega su nueva respuesta.",
    dropped: "Se perdió la conexión con tu amigo. Intercambia códigos otra vez para seguir.",
    flooded:
      "El otro lado envió demasiados mensajes y se cerró la conexión. Intercambia códigos otra vez para seguir.",
    stalled:
      "El otro lado retuvo diez segundos algo que debía enviar y se cerró la conexión. Intercambia códigos otra vez para seguir.",
    disagreement:
      "Las dos copias de esta partida no coinciden y no se puede reanudar. Intercambia códigos otra vez para empezar una nueva.",
  },
  lieAt: {
    falseAnswer: (square) =>
      `Trampa descubierta: su respuesta en ${square} no coincide con la flota que selló.`,
    impossibleAnswer: (square) => `Trampa descubierta: ninguna flota válida daría su respuesta en ${square}.`,
    falseCount: (square) => `Trampa descubierta: falseó el sondeo en ${square}.`,
    falseSinking: (square) => `Trampa descubierta: mintió sobre un hundimiento en ${square}.`,
  },
  lie: {
    falseCoin: "Trampa descubierta: cambió su moneda en el sorteo.",
    movedShip: "Trampa descubierta: movió un barco tras sellar su flota.",
    illegalFleet: "Trampa descubierta: su flota incumple las reglas.",
  },
  verified: "Verificado: su flota era válida y no mintió en nada.",
  left: "Tu amigo se fue.",
  checking: "Comprobando su flota…",
  unverified: "Sin verificar: tu amigo se fue sin mostrar su flota.",
  silent: "Tu amigo no da señales; quizá está en otra aplicación. Espera o pulsa Reconectar.",
  rematchOffered: "Revancha ofrecida. Falta que tu amigo acepte…",
  rematchWanted: "Tu amigo quiere la revancha. Pulsa Revancha para aceptar.",
};
