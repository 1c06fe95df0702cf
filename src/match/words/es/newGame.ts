import { capital, counted, SHIP } from "../../../platform/words/es/grammar";
import type { newGame as english } from "../en/newGame";

export const newGame: typeof english = {
  title: "Nueva partida",
  open: (choices) => `Nueva partida: ${choices}`,
  withVariant: (opponents, variant) => `${opponents}, ${variant}`,
  board: "Tablero y flota",
  size: (columns, rows, ships) => `${columns}×${rows} · ${counted(ships, "barco")}`,
  about: {
    classic: "Cinco barcos en mar abierto, como siempre.",
    quick: "Un mar pequeño, para jugar en dos minutos.",
    islands: "La flota clásica, con costas donde ocultarse.",
    "sea-battle": "La de papel de Europa del Este, con cuatro cañoneros.",
    german: "Schiffe versenken: diez barcos largos y poco mar.",
    custom: "Elige el tamaño y los barcos, y pinta la tierra.",
  },
  brings: (rules) => `Reglas: ${rules.join(", ")}.`,
  design: "Diseña la tuya",
  opponent: "Rival",
  start: "Empezar",
  editor: {
    title: "Partida a medida",
    loading: "Cargando el editor…",
    notLoaded: "El editor no se cargó. Revisa tu conexión y recarga la página.",
    columns: "Columnas",
    rows: "Filas",
    ship: (ship) => capital(SHIP[ship]),
    land: "Tierra",
    square: (square, isLand) => `${square}, ${isLand ? "tierra" : "agua"}`,
    howToPaint: "Toca o arrastra para pintar tierra, y repite para borrarla.",
    keys: "Las flechas mueven, Espacio pinta o borra, y Mayús con una flecha prolonga el trazo.",
    clearLand: "Quitar tierra",
    revert: "Revertir",
    fits: (ships, taken, water) =>
      `Todo listo: ${counted(ships, "barco")} en ${taken} de ${water} casillas de agua.`,
    link: "Enlace a esta partida",
    copyLink: "Copiar enlace",
    use: "Usar",
  },
};
