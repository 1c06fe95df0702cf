import type { Weapon } from "../../../../engine";
import { counted, deinen, shipCount } from "../../../../platform/words/de/grammar";
import type * as en from "../en/missions";

const FINDS: Readonly<Record<Weapon, (count: number) => string>> = {
  sonar: (count) => `Finde Schiffe mit ${counted(count, "Ortung", "Ortungen")}`,
  strike: (count) => `Triff mit ${counted(count, "Luftangriff", "Luftangriffen")}`,
  torpedo: (count) => `Triff mit ${counted(count, "Torpedo", "Torpedos")}`,
};

export const campaign: typeof en.campaign = {
  missions: {
    firstLight: {
      name: "Morgengrauen",
      enemy: "Hafenwache",
      briefing:
        "Versteck deine drei Schiffe und such dann Feld für Feld die des Gegners. Nach einem Treffer schießt du noch einmal, am besten gleich daneben.",
    },
    fogBank: {
      name: "Nebelbank",
      enemy: "Nebelposten",
      briefing:
        "Drei Freibeuter lauern im Nebel auf deine fünf Schiffe, und du beginnst mit sechs Ladungen. Nutze das Sonar: Es zählt die Schiffsfelder in 3×3 Feldern und kostet keinen Schuss.",
    },
    convoy: {
      name: "Echojagd",
      enemy: "Eiserner Konvoi",
      briefing:
        "Jeder Fehlschuss gibt nun ein Echo, die Schritte zum nächsten Schiff: Schieß auf seine Raute. Der Konvoi liegt meist waagerecht, und deine Ladungen reichen für einen Torpedo, der durch eine Zeile oder Spalte läuft, bis er trifft.",
    },
    airCover: {
      name: "Alles Gute von oben",
      enemy: "Lagunenstaffel",
      briefing:
        "Der Gegner ankert nahe der Mitte der Lagune. Deine Ladungen reichen für einen Luftangriff, der fünf Felder in X-Form bombardiert.",
    },
    strait: {
      name: "Die Meerenge",
      enemy: "Sundwache",
      briefing:
        "Beide Seiten haben nun das ganze Arsenal und müssen jede Ladung verdienen. Inseln stoppen Torpedos, also wähle dein Fahrwasser und such Deckung.",
    },
    swarm: {
      name: "Der Schwarm",
      enemy: "Hornissen-Flottille",
      briefing:
        "Neun Kanonenboote rücken an, jedes ein Feld lang, und Schiffe dürfen sich nicht berühren: Kreuze deine Echos. Ihre Besatzungen sind unerfahren, und du hast drei Ladungen, doch jedes versenkte Boot bringt ihnen zwei.",
    },
    smugglers: {
      name: "Schmugglerküste",
      enemy: "Nachtkartell",
      briefing:
        "Vier Schmuggler halten sich dicht an der Küste, und beide Seiten hören Echos. Du beginnst mit drei Ladungen: Schieß zuerst dorthin, wo eine Raute am Ufer verläuft.",
    },
    flagship: {
      name: "Das Flaggschiff",
      enemy: "Purpurflagge",
      briefing:
        "Der feindliche Träger flieht mit vier Begleitern zum Hafen und entkommt nach Runde 9. Jeder Treffer nennt das Schiff, also halte dich nicht mit den anderen auf.",
    },
    escort: {
      name: "Kostbare Fracht",
      enemy: "Wolfsrudel",
      briefing:
        "Drei Freibeuter, meist senkrecht, jagen deinen Träger per Echo, und sinkt er, hast du verloren. Hilfe kommt nicht, doch du beginnst mit drei Ladungen: Folge deinen Echos und versenke sie alle vorher.",
    },
    broadsides: {
      name: "Breitseiten",
      enemy: "Alte Garde",
      briefing:
        "Heute ohne Waffen: Jede Seite feuert Salven, einen Schuss je verbliebenes Schiff. Der Gegner hat kürzere Schiffe und den Nachschuss, und ein Remis genügt dir nicht.",
    },
    outnumbered: {
      name: "Gegen den Strom",
      enemy: "Heimatflotte",
      briefing:
        "Du hast drei Schiffe gegen sechs. Dafür beginnst du mit sechs Ladungen, und in diesem Gedränge geht selten eine Waffe daneben.",
    },
    admiral: {
      name: "Der Admiral",
      enemy: "Der Admiral",
      briefing:
        "Der Admiral hat deine Verstecke aus elf Missionen studiert und lauert dort, wo du als Letztes suchst. Er beginnt mit vier Ladungen, du mit keiner: Brich mit deinen Gewohnheiten und vergeude keinen Schuss.",
    },
  },
  title: (mission, name) => `Mission ${mission}: ${name}`,
  star(star) {
    switch (star.kind) {
      case "rounds":
        return `Gewinne binnen ${star.count} Runden`;
      case "misses":
        return `Schieß höchstens ${star.count}-mal daneben`;
      case "afloat":
        return `Bring ${shipCount(star.count)} durch`;
      case "sunk":
        return `Versenke ${shipCount(star.count)}`;
      case "streak":
        return `Lande ${star.count} Treffer in Folge`;
      case "weapon":
        return FINDS[star.weapon](star.count);
      case "keep":
        return `Bring ${deinen(star.ship)} durch`;
      case "firstSinking":
        return "Versenke ein Schiff, bevor du eins verlierst";
    }
  },
  progress: {
    count: ({ have, need }) => `${have} von ${need}`,
    round: (round, last) => `Runde ${round} von ${last}`,
    afloat: ({ have }) => `${have} übrig`,
    open: "so weit, so gut",
    notYet: "noch nicht",
    won: "geschafft",
    lost: "verfehlt",
  },
  locked: (mission) => `Mission ${mission} ist gesperrt. Gewinne erst Mission ${mission - 1}.`,
  outdated:
    "Diese Mission wurde geändert, doch dein Gefecht geht nach den alten Regeln weiter. Ein Sieg bringt den ersten Stern.",
  noNext: "Es gibt keine nächste Mission. „Kampagne“ zeigt alle.",
  onChart: "Es läuft kein Spiel. Schreib etwa „Mission 1“ oder „zurück“.",
  noSuchMission: (last) => `Die Missionen reichen von 1 bis ${last}.`,
  example: "oder schreib „Mission 1“",
};
