import { branch } from "../../engine";

// What replay links and invites have in common.

export const checksum = (bytes: readonly number[]): readonly number[] => {
  const hash = branch(1, ...bytes);
  return [0, 8, 16, 24].map((shift) => (hash >>> shift) & 255);
};

function toBase64Url(bytes: readonly number[]): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function fromBase64Url(text: string): readonly number[] | undefined {
  if (!/^[\w-]*$/.test(text) || text.length % 4 === 1) return undefined;
  return [...atob(text.replaceAll("-", "+").replaceAll("_", "/"))].map((letter) => letter.charCodeAt(0));
}

/** Bytes with a checksum, as text that survives any address or chat. */
export const toCheckedText = (bytes: readonly number[]): string =>
  toBase64Url([...bytes, ...checksum(bytes)]);

/** Gives nothing unless the text is exactly what `toCheckedText` would write. */
export function fromCheckedText(text: string): readonly number[] | undefined {
  const bytes = fromBase64Url(text)?.slice(0, -4);
  return bytes && toCheckedText(bytes) === text ? bytes : undefined;
}
