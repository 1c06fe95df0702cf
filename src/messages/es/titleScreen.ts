import type { titleScreen as english } from "../en/titleScreen";
import { counted, number, the } from "./grammar";

export const titleScreen: typeof english = {
  play: "Jugar",
  playClassic: "Jugar Clásica",
  chosen: (choices, bot) => `${choices}, contra ${the(bot)}`,
  highScore: "Récord",
  missionAndStars: (mission, missions, stars) =>
    `Misión ${mission} de ${missions} · ${counted(stars, "estrella")}`,
  best: (score) => `Récord: ${number(score)}`,
  versus: (first, second) => `${first} contra ${second}`,
  friends: {
    title: "Amigos",
    blurb: "Aquí o a distancia",
    played: (games) => counted(games, "partida reciente", "partidas recientes"),
    twoPlayers: "Por turnos en esta pantalla",
    live: "Invita y juega en vivo en dos dispositivos",
  },
};
