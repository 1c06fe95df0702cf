export const entry = {
  title: "Patrol",
  blurb: "One ship, nine seas",
  vocabulary: { verbs: { patrol: "patrol" }, objects: {} },
  command: ["patrol", "Sail a patrol"] satisfies [string, string],
};
