import type * as en from "../en/remarks";

export const remarks: typeof en.remarks = {
  voices: {
    cadet: {
      firstHit: ["Getroffen! Haben das alle gesehen?", "Ach, dafür ist der Knopf!"],
      sank: ["Es sinkt! War ich das?", "Das schreibe ich nach Hause."],
      lostShip: ["Das hatte ich frisch gestrichen.", "Geht das von meiner Heuer ab?"],
      drought: ["Ganz schön viel Meer hier, oder?", "Ich glaube, die Karte steht kopf."],
      lastShip: ["Nur noch ein Schiff. Ist das schlimm?", "Das kam im Lehrgang nicht dran."],
      won: ["Gewonnen? Kriege ich das schriftlich?"],
      lost: ["Zurück zum Kartoffelschälen."],
      drew: ["Gilt ein Remis als bestanden?"],
    },
    lieutenant: {
      firstHit: ["Kontakt! Weiter nach Vorschrift.", "Erster Treffer, ordnungsgemäß vermerkt."],
      sank: ["Genau wie im Handbuch.", "Das kommt in den Bericht. Unterstrichen."],
      lostShip: ["Das gibt Papierkram.", "Das war nicht genehmigt."],
      drought: ["Laut Handbuch geht das schneller.", "Keine besonderen Vorkommnisse. Schon wieder."],
      lastShip: ["Ein Schiff, aber die Uniform sitzt.", "Laut Vorschrift kämpfen wir weiter."],
      won: ["Ein Sieg nach Lehrbuch. Ich leihe es dir."],
      lost: ["Ich lese Kapitel vier noch einmal."],
      drew: ["Für ein Remis gibt es kein Formular."],
    },
    captain: {
      firstHit: ["Da bist du ja.", "So klingt Stahl."],
      sank: ["Futter für die Fische.", "Und ab auf Grund. Nachladen!"],
      lostShip: ["Ein gutes Schiff. Das wirst du büßen.", "Boote zu Wasser. Weiterfeuern!"],
      drought: ["Versteck dich nur. Jedes Meer hat ein Ufer.", "Nichts als Wasser, und der Kaffee ist kalt."],
      lastShip: ["Mehr als ein Schiff brauchte ich nie.", "Nagelt die Flagge an den Mast!"],
      won: ["Komm wieder, wenn du seefest bist."],
      lost: ["Gut gekämpft. Ich will Revanche."],
      drew: ["Dann teilen wir uns das Rettungsboot."],
    },
    admiral: {
      firstHit: ["So beginnt es.", "Ganz recht."],
      sank: ["Eine reine Rechenaufgabe.", "Von der Liste streichen."],
      lostShip: ["Zur Kenntnis genommen.", "Das merke ich mir."],
      drought: ["Jeder Fehlschuss verrät mir etwas.", "Auch Geduld ist eine Waffe."],
      lastShip: ["Du hast meine volle Aufmerksamkeit.", "So weit kommen wenige."],
      won: ["Lehrreich. Beehre mich wieder."],
      lost: ["Mein Säbel gehört dir. Vorerst."],
      drew: ["Gleichstand. Wie unordentlich."],
    },
  },
  said: (name, line) => `${name}: „${line}“`,
};
