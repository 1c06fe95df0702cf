import { FEATS, type PatrolMedal } from "../../result";

export const patrolMedals: Readonly<Record<PatrolMedal, { readonly name: string; readonly feat: string }>> = {
  firstFlagship: { name: "Flag Down", feat: "Sink a flagship’s fleet." },
  homecoming: { name: "Homecoming", feat: "Complete a patrol." },
  blindPlot: {
    name: "Dead Reckoning",
    feat: `Plot a ship of ${FEATS.blindPlot} or more squares without a hit on it.`,
  },
  cleanSea: {
    name: "Clean Sweep",
    feat: `Clear a sea with at most ${FEATS.cleanSea} miss, from sea ${FEATS.cleanSeaFrom} on.`,
  },
  highMultiplier: { name: "Prize Money", feat: `Raise the multiplier to ${FEATS.highMultiplier}.` },
  lastPlank: { name: "Last Plank", feat: `Clear a sea with ${FEATS.lastPlank} hull left.` },
  travellingLight: {
    name: "Travelling Light",
    feat: `Complete a patrol with at most ${FEATS.travellingLight} refits.`,
  },
  topGrade: { name: "Master of the Seas", feat: "Complete a patrol at the highest grade." },
};
