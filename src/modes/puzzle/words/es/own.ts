import type * as english from "../en/own";

export const ownPuzzle: typeof english.ownPuzzle = {
  title: "Tu enigma",
  button: "El tuyo",
  label: "Pega aquí un enigma o suelta su archivo",
  key: ". sin marcar, ~ agua, o barco de una casilla, < > ^ v extremos, + parte central, # cualquier casilla de barco, ? sin número. Los números van a cualquier lado, y también vale CSV.",
  choose: "Elegir archivo",
  start: "Resolver",
  startAnyway: "Resolver igualmente",
  earlier: "Tus enigmas anteriores",
  solutions: {
    one: "Tiene una única solución.",
    several: "Tiene varias soluciones, así que la lógica no basta. Vale cualquiera.",
    some: "Tiene solución, pero es demasiado abierto para saber si hay más. Vale cualquiera.",
  },
  tooOpen: "La búsqueda llegó a su límite sin hallar solución. Fija más casillas o números.",
  tooLarge: (side, length) =>
    `Aquí caben enigmas de hasta ${side}×${side}, con barcos de tamaño ${length} como máximo. «battleship solve» admite otros mayores.`,
  unreadable: "No se puede leer ese archivo.",
  badLink: "El enigma de ese enlace no se puede jugar. Aquí tienes el de hoy.",
  result: "Tus propios enigmas no afectan a la racha.",
  share: (size, result) => `Enigma de Batalla naval 🚢 ${size}: ${result}`,
};
