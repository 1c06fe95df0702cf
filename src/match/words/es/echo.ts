import { counted, SHIP, subject } from "../../../platform/words/es/grammar";
import type { echo as english } from "../en/echo";

export const echo: typeof english = {
  line: (distance) => `Eco ${distance}.`,
  meaning: (square, distance, hasHit) =>
    `Eco ${distance}: ${hasHit ? "la parte intacta más cercana" : "el barco más cercano"} está a ${counted(distance, "paso")} de ${square}.`,
  legend: "El agua oscura está vacía. Cada rombo toca un barco.",
  typedLegend: "Más cerca no hay nada. Los pasos van en horizontal y vertical, nunca en diagonal.",
  firstSpent: "Un eco tenue está agotado: barco hallado.",
  aim: "Dispara a un rombo, mejor donde se crucen dos.",
  heard: ({ name }, ship, square, distance) =>
    `${subject(name)} oyó tu ${SHIP[ship]} a ${counted(distance, "paso")} de ${square}.`,
  cleared: (square) =>
    `${square} está descartada: ahí no hay barco. Repite el tiro para disparar igualmente.`,
  howTo:
    "Un fallo muestra un número, su eco: los pasos, en horizontal más en vertical, hasta la casilla de barco sin tocar más cercana. El agua más próxima se oscurece y está vacía. El rombo a esa distancia toca un barco, y desaparece cuando aciertas en él. Un estallido rojo es tocado; una cruz, hundido.",
  cell: {
    clear: (square) => `${square}, descartada`,
    echo: (distance) => `eco ${distance}`,
    spent: "agotado",
    diamonds: (count) => `en ${counted(count, "rombo")}`,
  },
  key: ["3 eco: pasos al barco más cercano", "+ en un rombo", "* en varios"],
  spent: "Ecos agotados (o):",
  entry: (square, distance) => `${square}=${distance}`,
};
