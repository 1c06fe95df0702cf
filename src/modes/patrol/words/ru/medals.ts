import { FEATS, type PatrolMedal } from "../../result";

export const patrolMedals: Readonly<Record<PatrolMedal, { readonly name: string; readonly feat: string }>> = {
  firstFlagship: { name: "Флаг спущен", feat: "Потопите флот флагмана." },
  homecoming: { name: "Возвращение", feat: "Завершите патруль." },
  blindPlot: {
    name: "По счислению",
    feat: `Засеките корабль длиной от ${FEATS.blindPlot} клеток без единого попадания в него.`,
  },
  cleanSea: {
    name: "Чистая работа",
    feat: `Очистите море, начиная с ${FEATS.cleanSeaFrom}-го, промахнувшись не более ${FEATS.cleanSea} раза.`,
  },
  highMultiplier: { name: "Призовые", feat: `Поднимите множитель до ${FEATS.highMultiplier}.` },
  lastPlank: { name: "Последняя доска", feat: `Очистите море с прочностью ${FEATS.lastPlank}.` },
  travellingLight: {
    name: "Налегке",
    feat: `Завершите патруль, имея не более ${FEATS.travellingLight} улучшений.`,
  },
  topGrade: { name: "Хозяин морей", feat: "Завершите патруль на высшем уровне." },
};
