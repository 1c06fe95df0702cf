/** Letters that are about half as wide again as most, in capitals. The last range is East Asian writing. */
const WIDE = /[mwæœжмфшщыю@%\u2e80-\ud7a3]/giu;

/** A text's width in ordinary letters, from which a style sheet works out the size that fits. */
export const widthInLetters = (text: string): number => text.length + 0.55 * (text.match(WIDE)?.length ?? 0);
