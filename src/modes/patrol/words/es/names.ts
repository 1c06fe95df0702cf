import { counted, number, plural } from "../../../../platform/words/es/grammar";
import type { Names } from "../names";

export const names: Names = {
  refit: {
    towedArray: {
      name: "Sonar remolcado",
      text: () => "Un fallo cuenta además las casillas de barco de su fila.",
    },
    mastRadar: {
      name: "Radar de mástil",
      text: () => "Un fallo cuenta además las casillas de barco de su columna.",
    },
    directionFinder: {
      name: "Radiogoniómetro",
      text: () => "El eco dice norte o sur, y su rombo queda a la mitad.",
    },
    gyrocompass: { name: "Girocompás", text: () => "El eco dice este u oeste, y su rombo queda a la mitad." },
    hydrophone: {
      name: "Hidrófono",
      text: () => "El eco nombra el barco que ha oído, y así sabes su largo.",
    },
    echoCounter: {
      name: "Contador de ecos",
      text: () => "El eco dice cuántas casillas de barco hay en su rombo.",
    },
    wreckBuoy: {
      name: "Boya de pecio",
      text: () => "Cada barco que hundes da un eco gratis para hallar el siguiente.",
    },
    scoutPlane: { name: "Avión explorador", text: () => "Cada mar empieza con un eco gratis." },
    spotter: { name: "Vigía", text: () => "Un trazado erróneo dice cuántas de sus casillas tienen barco." },
    signalBook: {
      name: "Libro de señales",
      text: () => "Un impacto nombra su barco, y así sabes su longitud.",
    },
    torpedoTubes: {
      name: "Tubos lanzatorpedos",
      text: (amount) =>
        `Tienes ${counted(amount, "torpedo", "torpedos")} por mar, que avanza en línea hasta acertar.`,
    },
    airWing: {
      name: "Ala aérea",
      text: (amount) =>
        `Tienes ${counted(amount, "bombardeo", "bombardeos")} por mar, para batir cinco casillas en X.`,
    },
    sonarDome: {
      name: "Domo de sonar",
      text: (amount) =>
        `Tienes ${counted(amount, "sondeo", "sondeos")} por mar, para contar casillas de barco en un 3×3.`,
    },
    followUp: {
      name: "Disparo de remate",
      text: () => "Tras un trazado correcto sale un disparo gratis a la casilla más probable.",
    },
    magazine: {
      name: "Santabárbara",
      text: (amount) => `Cada arma tiene ${counted(amount, "uso", "usos")} más por mar. Necesitas un arma.`,
    },
    rapidFire: {
      name: "Fuego rápido",
      text: (amount) => `Cada impacto seguido vale ${amount} más que el anterior.`,
    },
    crossBearing: {
      name: "Marcación cruzada",
      text: (amount) => `Acertar donde se cruzan dos rombos suma ${amount} al multiplicador.`,
    },
    efficiencyPennant: {
      name: "Gallardete",
      text: (amount) => `Un mar despejado bajo par suma ${amount} al multiplicador.`,
    },
    insurance: { name: "Seguro", text: () => "Conservas todo el multiplicador tras un trazado erróneo." },
    ambush: { name: "Emboscada", text: (amount) => `Trazar un barco aún intacto puntúa ×${amount}.` },
    prizeCourt: {
      name: "Tribunal de presas",
      text: (amount) => `Los trazados valen el doble. Uno erróneo cuesta ${amount} más de casco.`,
    },
    lastStand: {
      name: "Última defensa",
      text: (amount) => `Con ${amount} de casco o menos, todo puntúa el doble.`,
    },
    blackFlag: {
      name: "Bandera negra",
      text: (amount) => `Todo puntúa el doble, pero tienes ${amount} menos de casco.`,
    },
    plating: { name: "Blindaje", text: (amount) => `Tienes ${amount} más de casco.` },
    dockyard: {
      name: "Taller de a bordo",
      text: (amount) => `Reparas ${amount} más de casco tras cada mar.`,
    },
    salvageCrew: {
      name: "Equipo de rescate",
      text: () => "Un trazado correcto repara 1 de casco por casilla intacta, menos una.",
    },
    camouflage: {
      name: "Camuflaje",
      text: (amount) =>
        `${plural(amount, "El primer fallo de cada mar es", `Los ${amount} primeros fallos de cada mar son`)} gratis.`,
    },
    proximityFuse: {
      name: "Espoleta de proximidad",
      text: (amount) => `Un fallo con eco ${amount} no cuesta casco.`,
    },
    smokeScreen: {
      name: "Cortina de humo",
      text: (amount) => `Un fallo con eco ${amount} o más no cuesta casco.`,
    },
    dummyRounds: {
      name: "Tiros de tanteo",
      text: () => "El primer trazado erróneo de cada mar no cuesta nada.",
    },
  },
  trait: {
    fog: { name: "Niebla", text: (amount) => `Un eco mayor que ${amount} solo muestra «${amount + 1}+».` },
    silent: {
      name: "Barco sigiloso",
      text: () => "Ningún eco oye el barco menor hasta que hundas cualquiera.",
    },
    jammer: {
      name: "Interferencias",
      text: () => "Tus instrumentos callan hasta que se hunda un barco de los menores.",
    },
    heavyGuns: {
      name: "Artillería pesada",
      text: (amount) => `Un fallo cuesta ${amount} de casco hasta que se hunda el barco mayor.`,
    },
    mines: {
      name: "Minas",
      text: (amount) => `Dos minas dan eco como barcos. Tocar una cuesta ${amount} de casco.`,
    },
    pack: {
      name: "Escolta",
      text: (amount) => `Debes encontrar ${counted(amount, "destructor", "destructores")} más.`,
    },
    islands: { name: "Islas", text: () => "No hay barcos en tierra, y los ecos pasan por encima." },
    convoy: { name: "Convoy", text: () => "Todos los barcos están en horizontal." },
    inshore: { name: "Cabotaje", text: () => "Todos los barcos tocan el borde de la carta." },
  },
  hardship: {
    lessRepair: (amount) => `Reparas ${amount} menos tras cada mar.`,
    stragglers: (amount) =>
      `Desde el mar 2, cada mar sin buque insignia tiene ${counted(amount, "destructor", "destructores")} más.`,
    escorts: (amount) => `Cada buque insignia trae ${counted(amount, "destructor", "destructores")} más.`,
    thinHull: (amount) => `Tienes ${amount} menos de casco.`,
    roughSeas: () => "Todos los rumbos tienen un rasgo difícil.",
  },
  prize: {
    repair: (amount) => `${amount} más de reparación`,
    multiplier: (amount) => `multiplicador +${amount}`,
    hull: (amount) => `${amount} más de casco, para siempre`,
    bounty: (amount) => `${number(amount)} puntos × el multiplicador`,
  },
  family: { instrument: "Instrumento", gun: "Arma", hull: "Casco", prize: "Puntos" },
  vessel: { corvette: "Corbeta", surveyor: "Hidrógrafo", raider: "Incursor", privateer: "Corsario" },
  flagships: [
    {
      name: "La Viuda Gris",
      greeting: "No me verás llegar.",
      beaten: "Así que la niebla se levanta.",
      triumph: "La niebla se queda con lo que toma.",
    },
    {
      name: "El Susurro",
      greeting: "Escucha cuanto quieras.",
      beaten: "¿Has oído eso?",
      triumph: "Nunca oíste nada.",
    },
    {
      name: "La Corona de Hierro",
      greeting: "Falla una vez y responderé dos.",
      beaten: "El mar es tuyo. Por ahora.",
      triumph: "Nueve mares, y todos míos.",
    },
  ],
  seas: [
    "Aguas de Casa",
    "Los Bajíos",
    "Bancos Grises",
    "El Estrecho",
    "Canal de Gaviotas",
    "La Fosa Callada",
    "Cabo Tormenta",
    "La Gran Travesía",
    "Rada Real",
  ],
};
