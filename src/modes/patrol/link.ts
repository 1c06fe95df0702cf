import { type Attempt, accept, refuse } from "../../engine";
import { fromCheckedText, type LinkFault, nameToBytes, takeName, toCheckedText } from "../../platform/codes";
import type { Rival } from "./result";
import { GRADES, SEAS, type Setup, VESSELS } from "./rules";

export interface Race extends Omit<Setup, "tuning"> {
  readonly rival: Rival;
}

const VERSION = 1;
const MAX_LINK_LENGTH = 300;
const SIZES = { seed: 4, tuning: 2, score: 5 } as const;

/** The lowest byte comes first. */
const bytesOf = (value: number, size: number): readonly number[] =>
  Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) % 256);
const take = (bytes: number[], size: number): number =>
  bytes.splice(0, size).reduceRight((sum, byte) => sum * 256 + byte, 0);

export const encodeRace = ({ seed, grade, vessel, rival }: Race): string =>
  `${VERSION}.${toCheckedText([
    ...bytesOf(seed, SIZES.seed),
    grade,
    VESSELS.indexOf(vessel),
    ...bytesOf(rival.tuning, SIZES.tuning),
    Number(rival.isWon),
    ...nameToBytes(rival.name),
    rival.scores.length,
    ...rival.scores.flatMap((score) => bytesOf(score, SIZES.score)),
  ])}`;

export function decodeRace(text: string): Attempt<Race, LinkFault> {
  // Chat apps may leave a sentence's punctuation on the end of a link.
  const [, version, code = ""] = /^(\d{1,3})\.([\w-]*)[.,!?)]*$/.exec(text) ?? [];
  if (Number(version) > VERSION) return refuse("newer");
  if (text.length > MAX_LINK_LENGTH) return refuse("oversized");
  const checked = Number(version) === VERSION && fromCheckedText(code);
  if (!checked) return refuse("damaged");
  const bytes = [...checked];
  const [seed, grade, vessel] = [take(bytes, SIZES.seed), take(bytes, 1), VESSELS[take(bytes, 1)]];
  const [tuning, isWon, name, seas] = [
    take(bytes, SIZES.tuning),
    take(bytes, 1) === 1,
    takeName(bytes),
    take(bytes, 1),
  ];
  const isWhole = seas >= (isWon ? SEAS : 1) && seas <= SEAS && bytes.length === seas * SIZES.score;
  if (!isWhole || !vessel || name === undefined || grade < 1 || grade > GRADES) return refuse("illegal");
  const scores = Array.from({ length: seas }, () => take(bytes, SIZES.score));
  return accept({ seed, grade, vessel, rival: { name, scores, isWon, tuning } });
}
