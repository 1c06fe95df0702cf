import { FEATS, type PatrolMedal } from "../../result";

export const patrolMedals: Readonly<Record<PatrolMedal, { readonly name: string; readonly feat: string }>> = {
  firstFlagship: { name: "Flagge gestrichen", feat: "Versenke die Flotte eines Flaggschiffs." },
  homecoming: { name: "Heimkehr", feat: "Vollende eine Patrouille." },
  blindPlot: {
    name: "Koppelnavigation",
    feat: `Orte ein Schiff mit mindestens ${FEATS.blindPlot} Feldern, ohne es getroffen zu haben.`,
  },
  cleanSea: {
    name: "Reiner Tisch",
    feat: `Räume ab Meer ${FEATS.cleanSeaFrom} ein Meer mit höchstens ${FEATS.cleanSea} Fehlschuss.`,
  },
  highMultiplier: { name: "Prisengeld", feat: `Bringe den Faktor auf ${FEATS.highMultiplier}.` },
  lastPlank: { name: "Letzte Planke", feat: `Räume ein Meer mit nur noch ${FEATS.lastPlank} Rumpf.` },
  travellingLight: {
    name: "Leichtes Gepäck",
    feat: `Vollende eine Patrouille mit höchstens ${FEATS.travellingLight} Umbauten.`,
  },
  topGrade: { name: "Herr der Meere", feat: "Vollende eine Patrouille auf der höchsten Stufe." },
};
