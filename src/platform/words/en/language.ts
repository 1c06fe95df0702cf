/** The language switch, and the page's words outside the game. */
export const language = {
  title: "Language",
  /** `name` is the language's name for itself. */
  change: (name: string): string => `Language: ${name}`,
  notLoaded: (name: string): string =>
    `That language (${name}) didn't load. Check your connection, then reload the page.`,
  description: "Classic Battleship as an arcade game. Play a bot or a friend by mouse, touch or typing.",
  retry: "Retry",
  /** The button beside Play that offers `homeVariant`, by the variant's name. */
  playVariant: (variant: string): string => `Play ${variant}`,
};
