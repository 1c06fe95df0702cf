export const entry = {
  title: "Patrouille",
  blurb: "Ein Schiff, neun Meere",
  vocabulary: { verbs: { patrol: "patrouille" }, objects: {} },
  command: ["patrouille", "Auf Patrouille gehen"] satisfies [string, string],
};
