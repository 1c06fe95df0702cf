export const entry = {
  title: "Патруль",
  blurb: "Один корабль, девять морей",
  vocabulary: { verbs: { patrol: "патруль" }, objects: {} },
  command: ["патруль", "Выйти в патруль"] satisfies [string, string],
};
