import {
  type Clue,
  type Launch,
  type Random,
  type Sounding,
  type Square,
  settleClues,
  type Weapon,
} from "../../engine";
import type { Bot, Sight } from "../bot";

interface Arsenal {
  /** The weapons of this game, and those of them that could be used now. */
  readonly weapons: readonly Weapon[];
  readonly ready: readonly Weapon[];
  readonly charges: number;
}

export interface ArmedSight extends Sight {
  readonly soundings?: readonly Sounding[];
  readonly arsenal?: Arsenal;
}

/** Its chart has a miss wherever a ping or an echo proves water, and its clues are those with ships still to find. */
export interface Situation extends Sight {
  readonly clues: readonly Clue[];
  readonly arsenal: Arsenal;
}

/** The clues that give an exact count. A diamond gives none, and is left to the bot's own aim. */
export const pingsIn = ({ clues }: Situation): readonly Clue[] =>
  clues.filter(({ least, most }) => least === most);

export type Attack = readonly Square[] | Launch;

/** How a rank uses weapons and pings. When it gives nothing, the bot fires as it does without them. */
export type Tactics = (situation: Situation, random: Random) => Attack | undefined;

export interface ArmedBot extends Bot {
  readonly attack: (sight: ArmedSight, random: Random) => Attack;
}

export const armed = (bot: Bot, tactics: Tactics): ArmedBot => ({
  ...bot,
  attack(sight, random) {
    const { chart, clues = [], soundings = [], arsenal } = sight;
    if (!arsenal?.weapons.length) return bot.aim(sight, random);
    const situation = { ...sight, ...settleClues(chart, [...clues, ...soundings], sight.rules), arsenal };
    return tactics(situation, random) ?? bot.aim(situation, random);
  },
});
