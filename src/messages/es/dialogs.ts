import type { dialogs as english } from "../en/dialogs";
import { allOf, capital, withLengths } from "./grammar";

const day = new Intl.DateTimeFormat("es", { day: "numeric", month: "short" });

export const dialogs: typeof english = {
  menu: { title: "Menú", leave: "Salir al inicio" },
  howTo: {
    title: "Cómo se juega",
    hide: { name: "Esconde", text: "Arrastra tus barcos a tu tablero. Pulsa uno para girarlo." },
    hunt: {
      name: "Busca",
      text: "Una clavija blanca es agua; un estallido rojo, tocado; una cruz, hundido.",
    },
    win: { name: "Gana", text: "Hunde toda su flota." },
    enemyFleetTitle: "La flota enemiga",
    fleetTitle: (variant) => `La flota: ${variant}`,
    fleet: ({ columns, rows, land, fleet }) =>
      `${capital(allOf(withLengths(fleet)))}, en un tablero de ${columns}×${rows}.${land.length > 0 ? " En tierra no hay barcos ni se puede disparar." : ""}`,
    keysTitle: "Teclas",
    keys: "Esc lleva al tablero, donde las flechas apuntan e Intro dispara o coloca. R, o el botón Girar, gira el barco que llevas.",
    typingTitle: "O ponte a escribir",
  },
  abandon: {
    title: "¿Abandonar tu partida?",
    why: (opponents, round) =>
      `Tienes una sin terminar: ${opponents}, ronda ${round}. También puedes escribir «sí», «no» o «ambas».`,
    yes: "Abandonarla",
    no: "Conservarla",
    both: "Jugar ambas",
  },
  resign: {
    title: "¿Te rindes?",
    cost: "La partida termina ahora y cuenta como derrota.",
    who: "¿Quién se rinde? Gana su rival.",
    playOn: "Seguir",
    confirm: "Rendirse",
    confirmFor: (name) => `Se rinde ${name}`,
  },
  watch: { title: "Duelo de bots", seats: ["Primer bot", "Segundo bot"], start: "Empezar" },
  records: {
    highScores: "Récords",
    highScoresIn: (variant) => `Récords: ${variant}`,
    customHasNoScores: "Las partidas a medida no optan a récord.",
    playedOn: (variant) => `(${variant})`,
    noHighScores: "Aún no hay récords. El primero puede ser tuyo.",
    highScoreHeads: ["N.º", "Nombre", "Rival", "Puntos"],
    results: "Resultados",
    resultHeads: ["Rival", "Gan.", "Perd.", "Emp.", "Menos disparos"],
    lastGames: "Últimas partidas",
    pastGame: (at, first, second, result) => `${day.format(at)} · ${first} contra ${second} · ${result}`,
    withHints: "Con pistas.",
    erase: "Borrar historial",
    eraseWarning: "¿Borrar todos los récords, resultados y partidas pasadas? No se puede deshacer.",
    eraseYes: "Borrarlos",
    eraseNo: "Conservarlos",
  },
  settings: {
    pace: "Ritmo",
    sound: "Sonido",
    on: "Sí",
    off: "No",
    volume: "Efectos",
    music: "Música",
    vibration: "Vibración",
    motion: "Animación",
    system: "Sistema",
    full: "Total",
    reduced: "Reducida",
    names: "Nombres para la próxima partida a dos",
    unnamed: (player) => `Jugador ${player}`,
    nameOf: (player) => `Nombre del jugador ${player}`,
    memory: "La memoria del Almirante",
    erase: "Borrar",
  },
  connect: {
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
    onlyLocal:
      "Esta dirección solo funciona en este equipo. Sirve el juego con «battleship --host 0.0.0.0», o pide a tu amigo que pegue el enlace en su propia copia.",
    rules: (names) => `Reglas: ${names.join(", ") || "clásicas"}.`,
    resumes: "Tu partida sin terminar se reanuda si conectas con la misma persona.",
    otherNetwork: "¿Tu amigo está en otra red?",
    aboutServers:
      "Estos servidores ayudan a establecer la conexión. Sabrán tu dirección IP y cuándo juegas. Un servidor TURN, además, retransmite la partida cifrada y sabrá la dirección de tu amigo. Uno por línea: stun:host:puerto, o turn:host:puerto usuario contraseña.",
    servers: "Servidores STUN o TURN",
    useServers: "Por internet, con estos servidores",
    chooseServers: "Tu amigo eligió «Por internet»: elígelo antes aquí abajo.",
  },
  backup: {
    title: "Tus datos",
    about:
      "Exportar guarda partidas, historial y ajustes en un archivo. Importar añade un archivo a lo que ya hay.",
    export: "Exportar",
    import: "Importar",
    outcome: {
      merged: "Importado. No se perdió nada de lo que había.",
      nothingNew: "Todo lo de ese archivo ya está aquí.",
      unsaved: "Importado, pero sin guardar: el almacenamiento del navegador está lleno o bloqueado.",
      notBackup: "Ese archivo no se creó con Exportar. No se cambió nada.",
      damaged: "Ese archivo está dañado o incompleto. No se cambió nada.",
      newer: "Ese archivo viene de una versión más nueva del juego. No se cambió nada.",
      oversized:
        "Ese archivo es demasiado grande: el límite es de 4 millones de caracteres. No se cambió nada.",
    },
  },
};
