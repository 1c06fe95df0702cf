import {
  type Attempt,
  type BoardSize,
  CLASSIC,
  COLUMNS,
  refuse,
  type Ship,
  type Variant,
} from "../../engine";
import { t } from "../words";
import { type Catalogue, currentLanguage, ENGLISH } from "../words/catalogue";
import { isGermanFleet } from "../words/fleetInPlay";
import { backedBy } from "./bilingual";
import { VARIANT_OPTIONS } from "./readOption";
import type { InputReason, InputRefusal, InputWording, Reading } from "./refusal";
import type { Line } from "./verbs";
import type { Context, PhraseTable, Vocabulary } from "./vocabulary";

/** A value read from typed text, or the reason in words why it could not be read, with any command that the reason offers. */
export type Worded<T> = Attempt<T, string> & { readonly offer?: string };

/** Words that are read besides the usual ones: more verbs, their objects, what may follow "play", or whole tables. */
export interface AddedWords<Tables = unknown> {
  readonly vocabulary: Tables & Partial<Record<"verbs" | "objects" | "opponents", PhraseTable<string>>>;
}

export function inputRefusalText<Reason extends InputReason>(
  refusal: InputRefusal<Reason>,
  variant: Variant = CLASSIC,
): string {
  const wording: InputWording[Reason] = t.inputRefusal[refusal.reason];
  return typeof wording === "string" ? wording : wording(refusal, variant);
}

export function worded<T>(read: Reading<T>, variant: Variant = CLASSIC): Worded<T> {
  if (read.ok) return read;
  const { refusal } = read;
  const isOffer = refusal.reason === "misspeltCommand" || refusal.reason === "likelyShot";
  return { ...refuse(inputRefusalText(refusal, variant)), ...(isOffer && { offer: refusal.meant }) };
}

/** Flags, addresses and arguments are the same in every language. */
export const latinContext = (variant: Variant = CLASSIC): Context => ({
  ...t[ENGLISH].vocabulary,
  letters: COLUMNS,
  variant,
});

const withAdded = (own: Vocabulary, { vocabulary: added }: AddedWords): Vocabulary => ({
  ...own,
  ...added,
  verbs: { ...added.verbs, ...own.verbs },
  objects: { ...own.objects, ...added.objects },
  opponents: { ...own.opponents, ...added.opponents },
});

/** Gives what a typed line is read against: English alone, and then the chosen language with English behind it. */
export function contextsWith<Tables>(
  added: readonly Catalogue<AddedWords<Tables>>[],
): (variant?: Variant, docked?: readonly Ship[]) => readonly (Context & Tables)[] {
  const english = added.map((words) => words[ENGLISH]).reduce(withAdded, t[ENGLISH].vocabulary);
  const known = new Map<string, Vocabulary>();

  function chosen({ fleet }: Variant): Vocabulary {
    const { ships, germanShips } = t.vocabulary;
    const own = { ...t.vocabulary, ships: { ...ships, ...(isGermanFleet(fleet) && germanShips) } };
    const key = `${currentLanguage()} ${isGermanFleet(fleet)}`;
    const vocabulary = known.get(key) ?? backedBy(added.reduce(withAdded, own), english);
    known.set(key, vocabulary);
    return vocabulary;
  }

  return (variant = CLASSIC, docked) =>
    (currentLanguage() === "en" ? [english] : [english, chosen(variant)]).map(
      (vocabulary) => ({ ...vocabulary, letters: t.columns, variant, docked }) as Context & Tables,
    );
}

/** Reads the typed commands of the whole game. */
export interface LineReader {
  /** Squares must be on `board`. Given a whole variant, a refusal names its ships too. Squares alone place one of the `docked`. */
  readonly parse: (line: string, board?: BoardSize, docked?: readonly Ship[]) => Worded<Line>;
  /** Whether a line is one slip of the finger away from a command. */
  readonly looksLikeCommand: (line: string) => boolean;
  /** Whether a line is a command, or the first letters of one. */
  readonly beginsCommand: (line: string) => boolean;
}

/** Reads the value of `--variant`, `--board`, `--fleet` or `--land`. */
export const readVariantOption = (name: keyof typeof VARIANT_OPTIONS, text: string): Worded<unknown> =>
  worded<unknown>(VARIANT_OPTIONS[name](text, latinContext()));
