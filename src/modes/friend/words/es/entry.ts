import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Jugar con un amigo",
  blurb: "Invita y juega en vivo en dos dispositivos",
  duels: "partidas con amigos",
  vocabulary: { opponents: { friend: "amigo, amiga" } },
  stored: "tu partida con un amigo",
  command: ["jugar amigo", "Juega con un amigo en red"],
};
