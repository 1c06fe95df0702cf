import {
  type Attempt,
  type BoardSize,
  type Chart,
  CLASSIC,
  COLUMNS,
  type FleetRules,
  refuse,
  type Shot,
  type Variant,
} from "../../engine";
import { t } from "../words";
import { type Catalogue, currentLanguage, ENGLISH } from "../words/catalogue";
import type { Language } from "../words/languages";
import { backedBy } from "./bilingual";
import { VARIANT_OPTIONS } from "./readOption";
import { readShot } from "./readShots";
import type { InputReason, InputRefusal, InputWording, Reading } from "./refusal";
import type { Line } from "./verbs";
import type { Context, PhraseTable, Vocabulary } from "./vocabulary";

/** A value read from typed text, or the reason in words why it could not be read. */
export type Worded<T> = Attempt<T, string>;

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

export const worded = <T>(read: Reading<T>, variant: Variant = CLASSIC): Worded<T> =>
  read.ok ? read : refuse(inputRefusalText(read.refusal, variant));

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
): (variant?: Variant) => readonly (Context & Tables)[] {
  const english = added.map((words) => words[ENGLISH]).reduce(withAdded, t[ENGLISH].vocabulary);
  const known = new Map<Language, readonly Vocabulary[]>([["en", [english]]]);
  return (variant = CLASSIC) => {
    const all = known.get(currentLanguage()) ?? [
      english,
      backedBy(added.reduce(withAdded, t.vocabulary), english),
    ];
    known.set(currentLanguage(), all);
    return all.map((vocabulary) => ({ ...vocabulary, letters: t.columns, variant }) as Context & Tables);
  };
}

/** Reads the typed commands of the whole game. */
export interface LineReader {
  /** Squares must be on `board`. Given a whole variant, a refusal names its ships too. */
  readonly parse: (line: string, board?: BoardSize) => Worded<Line>;
  /** Whether a line is one slip of the finger away from a command. */
  readonly looksLikeCommand: (line: string) => boolean;
  /** Whether a line is a command, or the first letters of one. */
  readonly beginsCommand: (line: string) => boolean;
}

/** Reads the value of `--variant`, `--board`, `--fleet` or `--land`. */
export const readVariantOption = (name: keyof typeof VARIANT_OPTIONS, text: string): Worded<unknown> =>
  worded<unknown>(VARIANT_OPTIONS[name](text, latinContext()));

/** Reads an argument of `battleship odds`. */
export function readShotArgument(text: string, chart: Chart, rules: FleetRules): Worded<Shot> {
  const read = readShot(text, chart, latinContext(rules), rules.miss === "echo");
  // A translated refusal would suggest answers that an argument cannot take.
  const wouldMislead = !read.ok && read.refusal.reason === "strayInAnswer" && currentLanguage() !== "en";
  return worded(wouldMislead ? refuse({ reason: "notAShot" }) : read, rules);
}
