import { number, oneOf } from "../../../platform/words/es/grammar";
import type * as english from "../en/arena";

const hundredths = new Intl.NumberFormat("es", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const share = new Intl.NumberFormat("es", { style: "percent", minimumFractionDigits: 1 });

export const arena: typeof english.arena = {
  hundredths: (value) => hundredths.format(value),
  share: (value) => share.format(value),
  progress: (done, total) => `Partidas jugadas: ${number(done)} de ${number(total)}`,
  heading: (games, seed) =>
    `Partidas por bot: ${number(games)}. Semilla: ${seed}. Gana quien dispara menos, y ± es el error estándar.`,
  column: {
    bot: "Bot",
    meanShots: "Media de disparos",
    winRate: "Victorias",
    faults: "Fallos",
    pair: "Con las mismas flotas",
    difference: "Diferencia",
    wins: "Ganadas",
    draws: "Empatadas",
    losses: "Perdidas",
    shots: "Disparos",
  },
  worstGames: "Las peores partidas. Los enlaces se abren mientras «battleship» sirve el juego.",
  worst: (name, shots, seed) => `${name} (disparos: ${shots}, semilla ${seed})`,
  faults: (name) => `Fallos de ${name}:`,
  faultedGame: (seed, cause) => `Semilla ${seed}: ${cause}`,
  moreFaults: (count) => `Y ${number(count)} más; --json da la lista completa.`,
  withdrawn: "Se colgó en todas sus primeras partidas, así que las demás no se jugaron.",
  faultAdvice:
    "Un fallo cuenta como un disparo a cada casilla. Para repetir una partida, usa --games 1 con su --seed.",
  watchFault: (name, seed, cause) =>
    `Fallo de ${name}, con la semilla ${seed}: ${cause} Desde aquí, el azar juega en su lugar.`,
  outputCut: "Se omite el resto de lo que escribe este bot.",
  fault: {
    threw: (error) => `Lanzó la excepción ${error}.`,
    hung: (seconds) => `Se colgó: no respondió en ${number(seconds)} s.`,
    flush: "¿Vacía el búfer de salida tras cada línea? En Python, usa print(…, flush=True).",
    killed: (signal) => `Lo terminó la señal ${signal}.`,
    outOfMemory: (megabytes) => `Usó más de ${number(megabytes)} MB de memoria.`,
    exited: (code) => `Terminó con el código ${code}.`,
    noAim: "Su exportación por defecto no tiene una función aim.",
    notPlayed: "No se jugó, porque se colgó en todas sus primeras partidas.",
    notASquare: (value) => `Indicó ${value}, que no es una casilla como "C5".`,
    notAShot: (value) =>
      `Escribió "${value}", que no es un disparo como "Fire C5". Las notas van a la salida de errores.`,
    offBoard: (square) => `Indicó ${square}, que está fuera del tablero.`,
    land: (square) => `Indicó ${square}, que es tierra.`,
    repeated: (square) => `Indicó ${square} por segunda vez.`,
    badFleet: (reason) => `No escondió una flota válida. ${reason}`,
  },
  error: {
    noSuchBot: (given, bots) => `«${given}» no es un archivo ni uno de nuestros bots: ${oneOf(bots)}.`,
    notLoaded: (path, cause) => `no se puede cargar «${path}». ${cause}`,
    notAModule: (path, example) =>
      `«${path}» no es un módulo de JavaScript. Para un bot en otro lenguaje, usa: arena --command "${example}"`,
    notStarted: (line, cause) => `no se puede ejecutar «${line}». ${cause}`,
    noBots: "indica al menos un bot, o usa --command",
    command: (most) => `Indica el comando que ejecuta el bot, con ${most} caracteres como máximo.`,
    tooManyBots: (most) => `indica ${most} bots como máximo`,
    count: (most) => `Usa un número entero de 1 a ${most}.`,
    seconds: (most) => `Usa un número mayor que 0, hasta ${most}.`,
  },
  help: {
    arena: "comparar bots, tuyos o nuestros, con las mismas flotas",
    bots: "cadet, lieutenant, captain, admiral o la ruta de un módulo",
    games: "a cuántas flotas dispara cada bot",
    cores: "cuántos núcleos usar; todos, si no se indica",
    command: "un comando que ejecuta un bot en cualquier lenguaje; se puede repetir",
    timeout: "cuánto puede tardar tu bot en una jugada",
    memory: "cuánta memoria puede usar tu bot; para un comando, solo se comprueba en Linux",
    json: "mostrar los resultados en JSON",
  },
};
