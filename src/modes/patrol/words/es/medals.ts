import { FEATS, type PatrolMedal } from "../../result";

export const patrolMedals: Readonly<Record<PatrolMedal, { readonly name: string; readonly feat: string }>> = {
  firstFlagship: { name: "Bandera arriada", feat: "Hunde la flota de un buque insignia." },
  homecoming: { name: "Vuelta a casa", feat: "Completa una patrulla." },
  blindPlot: {
    name: "A estima",
    feat: `Traza un barco de ${FEATS.blindPlot} casillas o más sin haberlo tocado.`,
  },
  cleanSea: {
    name: "Barrido limpio",
    feat: `Despeja un mar con ${FEATS.cleanSea} fallo como mucho, a partir del mar ${FEATS.cleanSeaFrom}.`,
  },
  highMultiplier: { name: "Botín", feat: `Sube el multiplicador a ${FEATS.highMultiplier}.` },
  lastPlank: { name: "La última tabla", feat: `Despeja un mar con solo ${FEATS.lastPlank} de casco.` },
  travellingLight: {
    name: "Ligero de equipaje",
    feat: `Completa una patrulla con ${FEATS.travellingLight} mejoras como mucho.`,
  },
  topGrade: { name: "Señor de los mares", feat: "Completa una patrulla en el grado más alto." },
};
