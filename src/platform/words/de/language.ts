import type * as en from "../en/language";

export const language: typeof en.language = {
  title: "Sprache",
  change: (name) => `Sprache: ${name}`,
  notLoaded: (name) =>
    `Die Sprache (${name}) wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.`,
  description:
    "Schiffe versenken als Arcade-Spiel. Spiel gegen Bots oder Freunde, mit Maus, Finger oder Tastatur.",
  retry: "Nochmal",
  playVariant: (variant) => `Variante „${variant}“`,
};
