import type { Weapon } from "../../../../engine";
import { counted, IN_A_SENTENCE, RANK, SHIP } from "../../../../platform/words/es/grammar";
import type { MissionId } from "../../missions";
import type { campaign as english } from "../en/missions";

const ENEMY: Readonly<Record<MissionId, readonly [article: string, name: string]>> = {
  firstLight: ["la", "Patrulla Costera"],
  fogBank: ["el", "Vigía Gris"],
  convoy: ["el", "Convoy de Hierro"],
  airCover: ["la", "Escuadra Coral"],
  strait: ["el", "Guardián"],
  swarm: ["la", "Flotilla Avispa"],
  smugglers: ["la", "Banda Nocturna"],
  flagship: ["el", "Pabellón Rojo"],
  escort: ["la", "Jauría"],
  broadsides: ["la", "Vieja Guardia"],
  outnumbered: ["la", "Gran Armada"],
  admiral: ["el", RANK.admiral],
};

for (const [article, name] of Object.values(ENEMY)) IN_A_SENTENCE.set(name, `${article} ${name}`);

const mission = (id: MissionId, name: string, briefing: string): (typeof english.missions)[MissionId] => ({
  name,
  enemy: ENEMY[id][1],
  briefing,
});

const FINDS: Readonly<Record<Weapon, (count: number) => string>> = {
  sonar: (count) => `Detecta barcos con ${counted(count, "sondeo")}`,
  strike: (count) => `Acierta con ${counted(count, "bombardeo")}`,
  torpedo: (count) => `Acierta con ${counted(count, "torpedo")}`,
};

export const campaign: typeof english = {
  missions: {
    firstLight: mission(
      "firstLight",
      "Al alba",
      "Esconde tus tres barcos y elige casillas en aguas enemigas para dar con los suyos. Quien acierta repite, así que prueba en las casillas vecinas.",
    ),
    fogBank: mission(
      "fogBank",
      "Entre la niebla",
      "Tres corsarios acechan en la niebla a tus cinco barcos, y empiezas con seis cargas. Gástalas en el sonar, que cuenta las casillas de barco en un 3×3 sin quitarte el disparo.",
    ),
    convoy: mission(
      "convoy",
      "Tras el eco",
      "Ahora cada fallo da un eco, los pasos hasta el barco más cercano: dispara al rombo que dibuja. Casi todo el convoy va en horizontal, y empiezas con cargas para un torpedo, que recorre una fila o columna hasta chocar.",
    ),
    airCover: mission(
      "airCover",
      "Caído del cielo",
      "El enemigo ha fondeado cerca del centro de la laguna. Empiezas con cargas para un bombardeo, que alcanza cinco casillas en X.",
    ),
    strait: mission(
      "strait",
      "El estrecho",
      "Ambos bandos tienen ya todo el arsenal y deben ganarse cada carga. Las islas detienen los torpedos: elige bien tus canales y pon tus barcos al abrigo.",
    ),
    swarm: mission(
      "swarm",
      "El avispero",
      "Se acercan nueve cañoneros de una casilla, y los barcos no pueden tocarse: cruza tus ecos para dar con ellos. Sus tripulaciones son novatas y empiezas con tres cargas, pero cada hundimiento les da dos.",
    ),
    smugglers: mission(
      "smugglers",
      "Contrabando",
      "Cuatro contrabandistas van pegados a la costa, y ambos bandos oyen ecos. Empiezas con tres cargas: dispara primero donde un rombo pase junto a tierra.",
    ),
    flagship: mission(
      "flagship",
      "El buque insignia",
      "Su portaaviones huye a puerto tras cuatro escoltas y escapará al acabar la ronda 9. Cada acierto revela el barco: no pierdas el tiempo con los demás.",
    ),
    escort: mission(
      "escort",
      "Como oro en paño",
      "Tres corsarios, casi todos en vertical, rastrean tu portaaviones por el eco, y pierdes si lo hunden. No llegará ayuda, pero empiezas con tres cargas: sigue tus ecos y húndelos a todos antes.",
    ),
    broadsides: mission(
      "broadsides",
      "Andanadas",
      "Hoy no hay armas: cada bando lanza una salva de un disparo por barco a flote. Sus barcos son más cortos, pueden responder a tu última salva y el empate no te sirve.",
    ),
    outnumbered: mission(
      "outnumbered",
      "Viento y marea",
      "Tienes tres barcos contra seis. Empiezas con seis cargas, y en aguas tan concurridas un arma rara vez falla.",
    ),
    admiral: mission(
      "admiral",
      "El Almirante",
      "El Almirante ha estudiado tus escondites de las otras once misiones y se oculta donde menos buscas. Empieza con cuatro cargas, y tú sin ninguna: cambia de costumbres y afina cada disparo.",
    ),
  },
  title: (number, name) => `Misión ${number}: ${name}`,
  star(star) {
    switch (star.kind) {
      case "rounds":
        return `Gana en ${star.count} rondas`;
      case "misses":
        return `No pases de ${counted(star.count, "fallo")}`;
      case "afloat":
        return `Conserva ${counted(star.count, "barco")}`;
      case "sunk":
        return `Hunde ${counted(star.count, "barco")}`;
      case "streak":
        return `Acierta ${star.count} veces seguidas`;
      case "weapon":
        return FINDS[star.weapon](star.count);
      case "keep":
        return `Conserva tu ${SHIP[star.ship]}`;
      case "firstSinking":
        return "Hunde un barco antes de perder uno";
    }
  },
  progress: {
    count: ({ have, need }) => `${have} de ${need}`,
    round: (round, last) => `ronda ${round} de ${last}`,
    afloat: ({ have }) => `${have} a flote`,
    open: "por ahora, bien",
    notYet: "aún no",
    won: "logrado",
    lost: "no logrado",
  },
  locked: (number) => `La misión ${number} está bloqueada. Gana la misión ${number - 1} para abrirla.`,
  outdated:
    "Esta misión ha cambiado desde que empezaste la batalla, que sigue con sus reglas de antes. Si ganas, obtienes la primera estrella.",
  noNext: "No hay una misión siguiente. Con «campaña» las ves todas.",
  onChart: "No hay partida en curso. Escribe, por ejemplo, «misión 1» o «volver».",
  noSuchMission: (last) => `Las misiones van de la 1 a la ${last}.`,
  example: "o escribe «misión 1»",
};
