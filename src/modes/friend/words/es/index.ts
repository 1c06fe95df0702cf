import type * as english from "../en";

export const friend: typeof english.friend = {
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
    olderVersion:
      "Ese código es de una versión anterior del juego: pide a tu amigo que lo actualice y te envíe un código nuevo.",
    otherVersion:
      "Tu amigo tiene otra versión del juego. Hay que pulsar Actualizar en ambos dispositivos e intercambiar códigos nuevos.",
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
    missingEcho: (square) => `Trampa descubierta: no dio el eco del fallo en ${square}.`,
    surplusEcho: (square) => `Trampa descubierta: dio un eco en ${square}, donde no correspondía.`,
  },
  falseEcho: (square, said, truth) =>
    `Trampa descubierta: dijo eco ${said} en ${square}, pero el eco real era ${truth}.`,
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
  noTrueFleet: "Sin la flota real de tu amigo no hay análisis.",
  stillChecking: "Aún se está comprobando su flota.",
  friendLeft: "Tu amigo se fue, así que no hay revancha.",
  reconnect: "Reconectar",
  againstFriend: "Contra un amigo",
  serversTooLong: (limit) => `La lista de servidores no puede pasar de ${limit} caracteres.`,
  badServer: (line) => `«${line}» debería ser como stun:host:3478, o turn:host:3478 usuario contraseña.`,
  noServers: "Indica al menos un servidor.",
};

export const connect: typeof english.connect = {
  gathering: "Creando un código…",
  inviting: "1. Envía este enlace a tu amigo, o deja que lo escanee.",
  pasteReply: "2. Pega aquí su código de respuesta. También sirve una invitación suya.",
  replying:
    "Envía este código a tu amigo y vuelve a esta página. Tiene unos tres minutos para pegarlo; entonces empieza la partida.",
  connecting: "Conectando… Ambos necesitan tener el juego en pantalla.",
  inviteLink: "Enlace de invitación",
  replyCode: "Código de respuesta",
  qr: "La invitación en código QR",
  connect: "Conectar",
  tryAgain: "Reintentar",
  newInvite: "Nueva invitación",
  rules: (names) => `Reglas: ${names.join(", ") || "clásicas"}.`,
  resumes: "Tu partida sin terminar se reanuda si conectas con la misma persona.",
  otherNetwork: "¿Tu amigo está en otra red?",
  aboutServers:
    "Estos servidores ayudan a establecer la conexión. Sabrán tu dirección IP y cuándo juegas. Un servidor TURN, además, retransmite la partida cifrada y sabrá la dirección de tu amigo. Uno por línea: stun:host:puerto, o turn:host:puerto usuario contraseña.",
  servers: "Servidores STUN o TURN",
  useServers: "Por internet, con estos servidores",
  chooseServers: "Tu amigo eligió «Por internet»: elígelo antes aquí abajo.",
};
