import { counted, deinen } from "../../../platform/words/de/grammar";
import type * as en from "../en/echo";

const steps = (count: number): string => counted(count, "Schritt", "Schritte");

export const echo: typeof en.echo = {
  line: (distance) => `Echo ${distance}.`,
  meaning: (square, distance, hasHit) =>
    `Echo ${distance}: Von ${square} ${distance === 1 ? "ist" : "sind"} es ${steps(distance)} zum nächsten ${hasHit ? "heilen Schiffsfeld" : "Schiff"}.`,
  legend: "Dunkles Wasser ist leer. Jede Raute berührt ein Schiff.",
  typedLegend: "Alles Nähere ist leer. Schritte gehen waagerecht und senkrecht, nie schräg.",
  firstSpent: "Ein blasses Echo ist verbraucht: Ziel getroffen.",
  aim: "Schieß auf eine Raute, am besten, wo sich zwei kreuzen.",
  heard: ({ name }, ship, square, distance) =>
    `${name} hat ${deinen(ship)} ${steps(distance)} von ${square} entfernt gehört.`,
  cleared: (square) => `${square} ist als leer bekannt. Wiederhole den Schuss, um trotzdem zu schießen.`,
  howTo:
    "Ein Fehlschuss zeigt eine Zahl, sein Echo: die Schritte, waagerecht plus senkrecht, zum nächsten noch nicht getroffenen Schiffsfeld. Näheres Wasser wird dunkel und ist leer. Die Raute in diesem Abstand berührt ein Schiff und verschwindet, sobald du auf ihr triffst. Rot ist ein Treffer, ein Kreuz ein versenktes Schiff.",
  cell: {
    clear: (square) => `${square}, leer`,
    echo: (distance) => `Echo ${distance}`,
    spent: "verbraucht",
    diamonds: (count) => `auf ${counted(count, "Raute", "Rauten")}`,
  },
  key: ["3 Echo: Schritte zum nächsten Schiff", "+ auf einer Raute", "* auf mehreren"],
  spent: "Verbrauchte Echos (o):",
  entry: (square, distance) => `${square}=${distance}`,
};
