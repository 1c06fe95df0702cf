export const entry = {
  title: "Play a friend",
  blurb: "Send an invite, and play live on two devices",
  duels: "games with friends",
  vocabulary: { opponents: { friend: "friend, a friend" } },
  stored: "Your game with a friend",
  command: ["play friend", "Play a friend over a network"] satisfies [string, string],
};
