export const entry = {
  title: "Patrulla",
  blurb: "Un barco, nueve mares",
  vocabulary: { verbs: { patrol: "patrulla" }, objects: {} },
  command: ["patrulla", "Sal de patrulla"] satisfies [string, string],
};
