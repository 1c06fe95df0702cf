const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ";
const LETTERS = 3;

/** Initials, and which of their letters is being chosen. */
export interface Spelling {
  readonly text: string;
  readonly at: number;
}

/** Initials are picked as on an arcade machine. Nothing comes back once the press leads out of them. */
export function spell(
  { text, at }: Spelling,
  button: "Up" | "Down" | "Left" | "Right" | "A" | "B",
  language: string,
): Spelling | undefined {
  const alphabet = [...(language === "ru" ? CYRILLIC + LATIN : LATIN)];
  const put = (place: number, index: number): Spelling => ({
    text: text.slice(0, place) + alphabet.at(index % alphabet.length) + text.slice(place + 1),
    at: place,
  });
  const index = alphabet.indexOf(text[at] ?? "");
  const next = at + 1 < text.length ? { text, at: at + 1 } : undefined;
  switch (button) {
    case "Up":
      return put(at, index + 1);
    case "Down":
      return put(at, Math.max(0, index) - 1);
    case "Left":
      return { text, at: Math.max(0, at - 1) };
    case "Right":
      return next;
    case "A":
      return next ?? (text.length < LETTERS ? put(text.length, 0) : undefined);
    case "B":
      return text ? { text: text.slice(0, -1), at: Math.max(0, text.length - 2) } : undefined;
  }
}
