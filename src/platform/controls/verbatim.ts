/** For every text box: commands, names and codes must stay as they are typed. */
export const VERBATIM = {
  // In lower case, Preact would assign "off" to the boolean property, which turns it on.
  autoCorrect: "off",
  spellcheck: false,
} as const;
