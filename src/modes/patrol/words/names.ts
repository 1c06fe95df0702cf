import type { Family, Hardship, PrizeKind, RefitName, TraitName, Vessel } from "../rules";

/** A sentence takes its number from the tuning. */
type Sentence = (amount: number) => string;

interface Described {
  readonly name: string;
  readonly text: Sentence;
}

/** What each language calls the things of a patrol. */
export interface Names {
  readonly refit: Readonly<Record<RefitName, Described>>;
  readonly trait: Readonly<Record<TraitName, Described>>;
  readonly hardship: Readonly<Record<Hardship, Sentence>>;
  readonly prize: Readonly<Record<PrizeKind, Sentence>>;
  readonly family: Readonly<Record<Family, string>>;
  readonly vessel: Readonly<Record<Vessel, string>>;
  /** In the order that they are met, with what each says as it comes, as it sinks, and if it wins. */
  readonly flagships: readonly Readonly<Record<"name" | "greeting" | "beaten" | "triumph", string>>[];
  readonly seas: readonly string[];
}
