import { counted, number, plural } from "../../../../platform/words/de/grammar";
import type { Names } from "../names";

export const names: Names = {
  refit: {
    towedArray: {
      name: "Schleppsonar",
      text: () => "Ein Fehlschuss zählt auch die Schiffsfelder seiner Zeile.",
    },
    mastRadar: {
      name: "Mastradar",
      text: () => "Ein Fehlschuss zählt auch die Schiffsfelder seiner Spalte.",
    },
    directionFinder: {
      name: "Peiler",
      text: () => "Ein Echo nennt Nord oder Süd und halbiert so seine Raute.",
    },
    gyrocompass: {
      name: "Kreiselkompass",
      text: () => "Ein Echo nennt Ost oder West und halbiert so seine Raute.",
    },
    hydrophone: {
      name: "Hydrofon",
      text: () => "Ein Echo nennt das Schiff, das es gehört hat, und damit seine Länge.",
    },
    echoCounter: {
      name: "Echozähler",
      text: () => "Ein Echo sagt, wie viele Schiffsfelder auf seiner Raute liegen.",
    },
    wreckBuoy: {
      name: "Wrackboje",
      text: () => "Jedes Wrack schenkt dir ein Echo, um das nächste Schiff zu finden.",
    },
    scoutPlane: { name: "Aufklärer", text: () => "Jedes Meer beginnt mit einem kostenlosen Echo." },
    spotter: {
      name: "Ausguck",
      text: () => "Eine falsche Ortung sagt, auf wie vielen ihrer Felder ein Schiff liegt.",
    },
    signalBook: { name: "Signalbuch", text: () => "Ein Treffer nennt sein Schiff und damit dessen Länge." },
    torpedoTubes: {
      name: "Torpedorohre",
      text: (amount) =>
        `Du hast je Meer ${counted(amount, "Torpedo", "Torpedos")}. Er läuft geradeaus, bis er trifft.`,
    },
    airWing: {
      name: "Bordflieger",
      text: (amount) =>
        `Du hast je Meer ${counted(amount, "Luftangriff", "Luftangriffe")} auf fünf Felder im X.`,
    },
    sonarDome: {
      name: "Sonardom",
      text: (amount) =>
        `Du hast je Meer ${counted(amount, "Ping", "Pings")}, um Schiffsfelder in 3×3 zu zählen.`,
    },
    followUp: {
      name: "Nachschuss",
      text: () => "Auf eine richtige Ortung folgt ein Gratisschuss aufs wahrscheinlichste Feld.",
    },
    magazine: {
      name: "Munitionskammer",
      text: (amount) =>
        `Jede Waffe hat je Meer ${counted(amount, "Einsatz", "Einsätze")} mehr. Du brauchst eine Waffe.`,
    },
    rapidFire: {
      name: "Schnellfeuer",
      text: (amount) => `Jeder Treffer in Folge bringt ${amount} mehr als der letzte.`,
    },
    crossBearing: {
      name: "Kreuzpeilung",
      text: (amount) => `Ein Treffer auf zwei Rauten erhöht den Faktor um ${amount}.`,
    },
    efficiencyPennant: {
      name: "Leistungswimpel",
      text: (amount) => `Ein Meer unter Par erhöht den Faktor um ${amount}.`,
    },
    insurance: {
      name: "Versicherung",
      text: () => "Nach einer falschen Ortung behältst du deinen ganzen Faktor.",
    },
    ambush: { name: "Hinterhalt", text: (amount) => `Ein unbeschädigtes Schiff zu orten zählt ×${amount}.` },
    prizeCourt: {
      name: "Prisenhof",
      text: (amount) => `Ortungen zählen doppelt. Eine falsche kostet ${amount} Rumpf mehr.`,
    },
    lastStand: {
      name: "Letztes Gefecht",
      text: (amount) => `Bei höchstens ${amount} Rumpf zählt alles doppelt.`,
    },
    blackFlag: {
      name: "Schwarze Flagge",
      text: (amount) => `Alles zählt doppelt, aber du hast ${amount} Rumpf weniger.`,
    },
    plating: { name: "Panzerung", text: (amount) => `Du hast ${amount} Rumpf mehr.` },
    dockyard: {
      name: "Bordwerkstatt",
      text: (amount) => `Nach jedem Meer reparierst du ${amount} Rumpf mehr.`,
    },
    salvageCrew: {
      name: "Bergungstrupp",
      text: () => "Eine richtige Ortung repariert 1 Rumpf je heiles Feld, ab dem zweiten.",
    },
    camouflage: {
      name: "Tarnanstrich",
      text: (amount) =>
        `Je Meer ${plural(amount, "ist der erste Fehlschuss", `sind die ersten ${amount} Fehlschüsse`)} kostenlos.`,
    },
    proximityFuse: {
      name: "Näherungszünder",
      text: (amount) => `Ein Fehlschuss mit Echo ${amount} kostet keinen Rumpf.`,
    },
    smokeScreen: {
      name: "Nebelwand",
      text: (amount) => `Ein Fehlschuss mit Echo ${amount} oder mehr kostet keinen Rumpf.`,
    },
    dummyRounds: { name: "Probeschüsse", text: () => "Die erste falsche Ortung je Meer kostet nichts." },
  },
  trait: {
    fog: { name: "Nebel", text: (amount) => `Ein Echo über ${amount} zeigt nur „${amount + 1}+“.` },
    silent: {
      name: "Schleichfahrt",
      text: () => "Kein Echo hört das kleinste Schiff, bis irgendeines sinkt.",
    },
    jammer: {
      name: "Störsender",
      text: () => "Deine Instrumente schweigen, bis eines der kleinsten Schiffe sinkt.",
    },
    heavyGuns: {
      name: "Schwere Geschütze",
      text: (amount) => `Ein Fehlschuss kostet ${amount} Rumpf, bis das größte Schiff sinkt.`,
    },
    mines: {
      name: "Minen",
      text: (amount) => `Zwei Minen geben Echo wie Schiffe. Ein Treffer darauf kostet ${amount} Rumpf.`,
    },
    pack: {
      name: "Geleitschutz",
      text: (amount) => `Du musst ${counted(amount, "weiteren Zerstörer", "weitere Zerstörer")} finden.`,
    },
    islands: { name: "Inseln", text: () => "An Land liegt kein Schiff, und Echos gehen darüber hinweg." },
    convoy: { name: "Konvoi", text: () => "Alle Schiffe liegen waagerecht." },
    inshore: { name: "Küstennah", text: () => "Jedes Schiff berührt den Rand der Karte." },
  },
  hardship: {
    lessRepair: (amount) => `Nach jedem Meer reparierst du ${amount} weniger.`,
    stragglers: (amount) =>
      `Ab Meer 2 hat jedes Meer ohne Flaggschiff ${counted(amount, "weiteren Zerstörer", "weitere Zerstörer")}.`,
    escorts: (amount) =>
      `Jedes Flaggschiff bringt ${counted(amount, "weiteren Zerstörer", "weitere Zerstörer")} mit.`,
    thinHull: (amount) => `Du hast ${amount} Rumpf weniger.`,
    roughSeas: () => "Jeder Kurs hat eine schwere Eigenheit.",
  },
  prize: {
    repair: (amount) => `${amount} mehr Reparatur`,
    multiplier: (amount) => `Faktor +${amount}`,
    hull: (amount) => `dauerhaft ${amount} Rumpf mehr`,
    bounty: (amount) => `${number(amount)} Punkte × Faktor`,
  },
  family: { instrument: "Instrument", gun: "Waffe", hull: "Rumpf", prize: "Punkte" },
  vessel: { corvette: "Korvette", surveyor: "Vermesser", raider: "Jäger", privateer: "Kaperschiff" },
  flagships: [
    {
      name: "Die Graue Witwe",
      greeting: "Du wirst mich nicht kommen sehen.",
      beaten: "So lichtet sich der Nebel doch.",
      triumph: "Der Nebel behält, was er nimmt.",
    },
    {
      name: "Das Flüstern",
      greeting: "Horch, so viel du willst.",
      beaten: "Das hast du gehört?",
      triumph: "Du hast nie etwas gehört.",
    },
    {
      name: "Die Eiserne Krone",
      greeting: "Ein Fehlschuss, und ich antworte doppelt.",
      beaten: "Das Meer gehört dir. Vorerst.",
      triumph: "Neun Meere, und alle sind mein.",
    },
  ],
  seas: [
    "Heimatgewässer",
    "Die Untiefen",
    "Graue Bänke",
    "Die Enge",
    "Möwensund",
    "Die Stille Tiefe",
    "Sturmkap",
    "Die Weite",
    "Kronreede",
  ],
};
