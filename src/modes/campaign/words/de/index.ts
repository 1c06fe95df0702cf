import type * as english from "../en";
import { campaign } from "./missions";

export const words: typeof english.words = {
  chart: {
    missions: "Missionen",
    mission: (mission) => `Mission ${mission}`,
    starWon: "Stern errungen: ",
    starNotWon: "Stern nicht errungen: ",
    locked: "gesperrt",
    briefing: "Lage",
    forces: (rank, { columns, rows }) => `${rank} · ${columns}×${rows}`,
    objectives: "Ziel und Sterne",
    setSail: "Leinen los",
    resume: "Fortsetzen",
    startAgain: "Neu beginnen",
    underWay: (round) => `Läuft, Runde ${round}`,
    winFirst: (mission) => `Gewinne erst Mission ${mission}`,
    accomplished: "Mission erfüllt",
    failed: "Mission gescheitert",
    shortfall: { rounds: (count) => `${count} gebraucht`, misses: (count) => `${count} daneben` },
    next: "Nächste Mission",
    retry: "Nochmal",
    chart: "Karte",
    backToChart: "Zurück zur Karte",
  },
  coach: {
    take: "Nimm dir hier ein Schiff",
    put: "Setz es in deine Gewässer",
    ready: "Gut versteckt. Drück „Bereit“",
    fire: "Hier lauern sie. Schieß auf ein Feld",
    follow: "Treffer! Versuch ein helles Feld",
    listen: "Schieß: Wasser gibt ein Echo",
    diamond: "Die Raute berührt ein Schiff. Ziel auf sie",
    crossing: "Rauten kreuzen sich: Nimm ein helles Feld",
  },
  finale: {
    lastBattle: "Die letzte Schlacht",
    challenge: "„Ich habe jede deiner Schlachten verfolgt. Komm und finde mich.“",
    patrolCall: "Auf fernen Meeren kreuzen noch Freibeuter, und dein Flaggschiff liegt bereit.",
    patrol: "Auf Patrouille",
    open: "Finale",
    title: "Der Sieg ist dein",
    story:
      "Im Morgengrauen streicht der Admiral die letzte Flagge, und deine Flotte nimmt Kurs auf die Heimat. In jedem Hafen brennen die Lichter für dich.",
    tally: (won, most) =>
      won === most
        ? `Alle ${most} Sterne gehören dir. Die See kann dich nichts mehr lehren.`
        : `Du bringst ${won} von ${most} Sternen heim. Der Rest wartet da draußen.`,
  },
  campaign,
};
