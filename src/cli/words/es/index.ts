import { MAX_SEED, PRESETS } from "../../../engine";
import {
  allOf,
  aPercent,
  counted,
  lastColumn,
  number,
  oneOf,
  SHIP,
  the,
  withLengths,
} from "../../../platform/words/es/grammar";
import type { terminal as english } from "../en";
import { arena } from "./arena";
import { solver } from "./solver";

const roughly = new Intl.NumberFormat("es", { maximumSignificantDigits: 2 }).format;

export const terminal: typeof english = {
  arena,
  solver,
  interrupted: "Se interrumpió antes de tener un resultado.",
  assist: {
    help(rules) {
      const example = SHIP[rules.fleet.includes("cruiser") ? "cruiser" : (rules.fleet[0] ?? "cruiser")];
      return [
        `Esconde esta flota: ${allOf(withLengths(rules.fleet))}.`,
        `El tablero va de A1 a ${lastColumn(rules)}${rules.rows}${rules.land.length > 0 ? `, con tierra en ${allOf(rules.land)}` : ""}.${rules.spacing === "apart" ? " Los barcos no pueden tocarse." : ""}`,
        `Responde a cada disparo con «agua», «tocado${rules.reveal === "hit" ? ` ${example}` : ""}» o «hundido ${example}».`,
        ...(rules.miss === "echo"
          ? [
              "Da el eco de cada fallo, como en «agua 3»: los pasos, en horizontal más en vertical, hasta tu casilla de barco intacta más cercana.",
            ]
          : []),
        "«deshacer» retira una respuesta, «tablero» dibuja los disparos y «barcos» dice qué sigue a flote.",
        "Con «nueva» empiezas de cero y con «salir» te vas.",
      ].join("\n");
    },
    over: "La partida terminó.",
    notOver: "La partida no ha terminado. Para dejarla y que el bot te olvide, escribe «nueva».",
    fire: (square) => `Fuego ${square}`,
    sunk: (shots) =>
      `Flota hundida en ${counted(shots, "disparo")}. Escribe «otra vez» para seguir, o «nueva» para que el bot te olvide.`,
  },
  play: {
    handOver: "Pulsa Intro para continuar.",
    peeking: "Pulsa Intro para ocultar tu flota.",
    over: "Escribe «análisis» para ver cómo fue, «revancha» para jugar otra, o «salir».",
    sameFleet: "Con «misma flota» juegas otra con tus barcos donde están.",
    abandon: "¿Abandonar esta partida? Escribe «sí» o «no».",
    opponent: (name) => `Juegas contra ${the(name)}.`,
    houseRules: (house) => `Reglas: ${house.join(", ")}.`,
  },
  patrol: {
    command: "sal de patrulla en la terminal",
    grade: (last) => `el grado, del 1 al ${last} (por defecto: 1)`,
    date: "la patrulla diaria de ese día, como 2027-01-05",
    elsewhere: "Para patrullar, sal y ejecuta «battleship patrol --lang es».",
    notHere: "Esa orden no existe en una patrulla.",
  },
  mission: {
    enemy: (name, rank, fleet) => `Enemigo: ${name} (${rank}), con ${allOf(withLengths(fleet))}.`,
    goal: (goal) => `Objetivo: ${goal}`,
    star: (star) => `Estrella: ${star}`,
    progress: (task, progress) => `${task} (${progress})`,
    won: "Escribe «siguiente» para la próxima misión, «repetir» para ganar más estrellas, o «salir».",
    lost: "Escribe «repetir» para intentarlo de nuevo con la misma flota, o «salir».",
    finale: "Venciste al Almirante: la campaña es tuya.",
    choose: "Escribe «misión» y un número para jugarla.",
  },
  odds: {
    heading: (fleets) =>
      `Flotas compatibles con estos disparos: ${number(fleets)}. Probabilidad de acertar, en porcentaje:`,
    sampledHeading: (fleets) =>
      `Flotas compatibles con estos disparos: unas ${roughly(fleets)}. Probabilidad de acertar, en porcentaje, según una muestra:`,
    likeliest: (square, chance, exact) => `La más probable: ${square}, con ${aPercent(chance, exact)}.`,
    noneFound: "No se encontró ninguna flota compatible con estos disparos.",
    noFleet: "Ninguna flota es compatible con estos disparos.",
  },
  serve: {
    portInUse: (port) => `El puerto ${port} ya está en uso. Elige otro con --port.`,
    portForbidden: (port) => `No tienes permiso para usar el puerto ${port}. Elige otro con --port.`,
    failed: (host, message) => `No se puede servir en ${host}: ${message}`,
    address: (url) => `Batalla naval está en ${url}`,
    stop: "Pulsa Ctrl-C para parar.",
  },
  error: {
    failed: (message) => `error: ${message}`,
    encoding: "no se puede leer la codificación del archivo de órdenes. Guárdalo como UTF-8.",
    output: (message) => `no se puede escribir la salida (${message})`,
    port: "Usa un número del 0 al 65535.",
    seed: `Usa un entero del 0 al ${MAX_SEED}.`,
    shot: (text, reason) => `error: no se puede usar el disparo «${text}». ${reason}`,
    range: (last) => `Usa un número del 1 al ${last}.`,
    bots: "error: indica dos bots, o ninguno",
    unknownCommand: (word) => `error: no existe la orden «${word}»; prueba --help`,
  },
  help: {
    program: "La Batalla naval de siempre. Sin ninguna orden, sirve el juego para un navegador.",
    port: "el puerto en el que servir; con 0, cualquiera libre",
    host: "la dirección en la que servir",
    seed: "fija todo el azar",
    variant: oneOf(PRESETS),
    board: "columnas por filas, como 12x10",
    fleet: "el tamaño de los barcos, como 4,3,2",
    land: "casillas de tierra, como C3,D3, o none",
    prior: "dónde espera barcos el Almirante al principio: donde los esconde la gente, o en cualquier sitio",
    pace: "cuánto tardan los disparos",
    play: "juega en la terminal",
    mission: "una misión de la campaña, con sus propias reglas y enemigo",
    vs: "un bot, o dos jugadores",
    watch: "observa a dos bots en la terminal",
    bots: "dos bots (nombre o ruta de un módulo), o ninguno",
    assist: "un bot dispara a una flota que solo conoces tú",
    bot: "quién dispara",
    odds: "las probabilidades de una posición",
    shots: "en orden, como E5=miss F6=hit G6=destroyer C5=hit:cruiser; con ecos, C5=miss:3",
    json: "imprime los recuentos en JSON",
    lang: "el idioma en que leer y escribir",
    help: "muestra la ayuda de una orden",
    version: "muestra el número de versión",
  },
  usage: {
    headings: { usage: "Uso:", arguments: "Argumentos:", options: "Opciones:", commands: "Órdenes:" },
    choices: "valores",
    default: "por defecto",
    unknownOption: (flag) => `no existe la opción «${flag}»`,
    didYouMean: (flags) => `(¿Querías decir ${flags}?)`,
    valueMissing: (flag) => `falta el valor de la opción «${flag}»`,
    badValue: (flag, value) => `«${value}» no es un valor válido para la opción «${flag}».`,
    badArgument: (name, value) => `«${value}» no es un valor válido para el argumento «${name}».`,
    allowed: (choices) => `Valores posibles: ${choices}.`,
    conflict: (flag, other) => `la opción «${flag}» no se puede usar con «${other}»`,
    tooMany: (command) => `demasiados argumentos para «${command}».`,
  },
};
