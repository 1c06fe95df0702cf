/** The letter of a shortcut. On a layout with another alphabet, it is the Latin one that shares the key. */
export function shortcutLetter({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^(?!\p{Script=Latin})\p{L}$/u.test(key);
  return (isOtherAlphabet ? code.replace(/^Key/, "") : key).toLowerCase();
}
