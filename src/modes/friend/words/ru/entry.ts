import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "С другом по сети",
  blurb: "Пригласите друга и играйте на двух устройствах",
  duels: "партии с друзьями",
  vocabulary: { opponents: { friend: "друг, друга, с другом" } },
  stored: "партию с другом",
  command: ["играть с другом", "По сети"],
};
