import type { dialogs as english } from "../en/dialogs";

const day = new Intl.DateTimeFormat("es", { day: "numeric", month: "short" });

export const dialogs: typeof english = {
  menu: {
    fullScreen: "Pantalla completa",
    leaveFullScreen: "Salir de pantalla completa",
    fullScreenRefused: "El navegador rechazó la pantalla completa. Prueba con un clic o una tecla.",
    leave: "Salir al inicio",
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
    noHighScores: "Aún no hay récords. El primero puede ser tuyo.",
    highScoreHeads: ["N.º", "Nombre", "Rival", "Puntos"],
    results: "Resultados",
    resultHeads: ["Rival", "Gan.", "Perd.", "Emp.", "Menos disparos"],
    lastGames: "Últimas partidas",
    versus: (first, second) => `${first} contra ${second}`,
    pastGame: (at, name, result) => `${day.format(at)} · ${name} · ${result}`,
    aim: "Tu puntería",
    aimNote: (latest) =>
      `De la partida más antigua a la última, con un ${latest}. El 100 % es tirar siempre a la casilla más probable.`,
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
    nameOf: (player) => `Nombre del jugador ${player}`,
    memory: "La memoria del Almirante",
    erase: "Borrar",
  },
  backup: {
    title: "Tus datos",
    about:
      "Exportar guarda partidas, historial y ajustes en un archivo. Importar añade un archivo a lo que ya hay.",
    export: "Exportar",
    import: "Importar",
    fate: {
      added: "Añadido",
      leftOut: "No añadido, porque aquí hay datos propios o no hay sitio",
      displaced: "Desplazado por el archivo",
    },
    nothingNew: "Ese archivo no trae nada nuevo.",
    fault: {
      unsaved: "Importado, pero no todo se pudo guardar en este navegador.",
      notBackup: "Ese archivo no se creó con Exportar. No se cambió nada.",
      damaged: "Ese archivo está dañado o incompleto. No se cambió nada.",
      newer: "Ese archivo viene de una versión más nueva del juego. No se cambió nada.",
      oversized:
        "Ese archivo es demasiado grande: el límite es de 6 millones de caracteres. No se cambió nada.",
    },
  },
};
