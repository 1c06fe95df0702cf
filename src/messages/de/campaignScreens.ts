import type * as en from "../en/campaignScreens";
import { deinen, der } from "./grammar";

export const campaignScreens: typeof en.campaignScreens = {
  chart: {
    title: "Kampagne",
    blurb: (missions) => `${missions} Missionen`,
    loading: "Kampagne lädt…",
    notLoaded: "Die Kampagne wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.",
    missions: "Missionen",
    mission: (mission) => `Mission ${mission}`,
    stars: (won, most) => `${won} von ${most} Sternen`,
    starWon: "Stern errungen: ",
    starNotWon: "Stern nicht errungen: ",
    locked: "gesperrt",
    briefing: "Lage",
    forces: (rank, { columns, rows }) => `${rank} · ${columns}×${rows}`,
    objectives: "Ziel und Sterne",
    setSail: "Leinen los",
    winFirst: (mission) => `Gewinne erst Mission ${mission}`,
    accomplished: "Mission erfüllt",
    failed: "Mission gescheitert",
    shortfall: { rounds: (count) => `${count} gebraucht`, misses: (count) => `${count} daneben` },
    next: "Nächste Mission",
    retry: "Nochmal",
    chart: "Karte",
    backToChart: "Zurück zur Karte",
  },
  missionEnd: {
    sank: (ship) => `${der(ship)} des Gegners ist versenkt.`,
    sankEnough: "Du hast genug versenkt.",
    heldOut: (rounds) => `Du hast ${rounds} Runden durchgehalten.`,
    lost: (ship) => `Der Gegner hat ${deinen(ship)} versenkt.`,
    tooLate: (round) => `Zu spät: Der Gegner entkam nach Runde ${round}.`,
  },
  coach: {
    take: "Nimm dir hier ein Schiff",
    put: "Setz es in deine Gewässer",
    ready: "Gut versteckt. Drück „Bereit“",
    fire: "Hier lauern sie. Schieß auf ein Feld",
    follow: "Treffer! Versuch ein helles Feld",
  },
  finale: {
    open: "Finale",
    title: "Der Sieg ist dein",
    story:
      "Im Morgengrauen streicht der Admiral die letzte Flagge, und deine Flotte nimmt Kurs auf die Heimat. In jedem Hafen brennen die Lichter für dich.",
    tally: (won, most) =>
      won === most
        ? `Alle ${most} Sterne gehören dir. Die See kann dich nichts mehr lehren.`
        : `Du bringst ${won} von ${most} Sternen heim. Der Rest wartet da draußen.`,
  },
  arcade: {
    title: "Arcade",
    blurb: "Mit Waffen",
    rules: "Schieß, solange du triffst. Fehlschüsse und verlorene Schiffe bringen Ladungen für Waffen.",
    against: "Dein Gegner",
  },
};
