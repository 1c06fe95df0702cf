import type { InputReason, Reading } from "./refusal";
import type { Phrases, PhraseTable, Vocabulary } from "./vocabulary";
import { isAmong, listOf } from "./words";

type Entry = Phrases | Partial<PhraseTable<string>>;

const joined = (own: Phrases | undefined, added: Phrases | undefined, taken: Phrases): Phrases =>
  [...listOf(own), ...listOf(added).filter((phrase) => !isAmong(taken, phrase))].filter(Boolean).join(", ");

function merged(own: Entry, added: Entry): Entry {
  if (typeof own === "string" || typeof added === "string") return joined(`${own}`, `${added}`, `${own}`);
  const taken = Object.values(own).join(", ");
  return Object.fromEntries(
    Object.keys({ ...own, ...added }).map((meaning) => [
      meaning,
      joined(own[meaning], added[meaning], taken),
    ]),
  );
}

/** A language's words with another's behind them, for a line that mixes the two. A shared phrase means what `own` says. */
export function backedBy(own: Vocabulary, added: Vocabulary): Vocabulary {
  const names = Object.keys(own) as (keyof Vocabulary)[];
  const entries = Object.fromEntries(names.map((name) => [name, merged(own[name], added[name])]));
  // A number's meaning is its place in the list.
  return { ...own, ...entries, numbers: own.numbers };
}

const NO_VERB: readonly InputReason[] = ["emptyLine", "unknownCommand", "misspeltCommand"];

const foundVerb = (reading: Reading<unknown> | undefined): boolean =>
  reading !== undefined && (reading.ok || !NO_VERB.includes(reading.refusal.reason));

/**
 * The first reading if it is accepted, so that no word of the second can change what a line means.
 * Otherwise the second, which knows more words, unless it alone found no verb.
 */
export function furthest<Read extends Reading<unknown> | undefined>(first: Read, second: Read): Read {
  if (first?.ok) return first;
  // Only the second knows every word that would speak against a guess.
  const isGuess = [first, second].some((each) => each?.ok === false && each.refusal.reason === "likelyShot");
  return !isGuess && foundVerb(first) && !foundVerb(second) ? first : second;
}
