/** The oldest browsers that the game runs in. The build targets them, and a test holds the source to them. */
export const OLDEST_BROWSERS = { chrome: "111", edge: "111", firefox: "115", safari: "16.4", ios: "16.4" };

export const BUILD_TARGETS: readonly string[] = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => `${browser}${version}`,
);
