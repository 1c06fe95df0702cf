import {
  ARSENAL,
  CHARGES,
  type Exchange,
  isCounting,
  isHit,
  isLaneWeapon,
  PRICES,
  pathOf,
  type Seat,
  type WeaponUse,
} from "../../engine";
import type { Means } from "../../platform/words/person";
import { launchAimed, type Pointing } from "../cursor";
import type { MatchView } from "../view";
import { t } from "../words";
import { personAt } from "./names";

/** A ping has nothing to announce until it is answered. */
export function weaponLine(match: MatchView, { launch, by, count }: WeaponUse): string | undefined {
  const who = personAt(match, by);
  if ("edge" in launch) return t.launch[launch.weapon](who, launch.edge, launch.line);
  if (isCounting(launch.weapon) && count === undefined) return undefined;
  return t.launch[launch.weapon](who, launch.square, count ?? 0);
}

/** The weapon that fired this shot, if one did. */
export function weaponBehind(
  { history, weaponUses, rules }: MatchView,
  shot: Exchange,
): WeaponUse | undefined {
  const index = history.findIndex(({ by, square }) => by === shot.by && square === shot.square);
  const use = weaponUses.findLast(({ after }) => after <= index);
  if (use?.by !== shot.by || use.round !== shot.round || isCounting(use.launch.weapon)) return undefined;
  const hasStopped = ARSENAL[use.launch.weapon].stopsAtHit && history.slice(use.after, index).some(isHit);
  return !hasStopped && pathOf(use.launch, rules).includes(shot.square) ? use : undefined;
}

/** Nothing, in a game without the arsenal. */
export const chargesText = ({ rules, charges }: MatchView, seat: Seat): string | undefined =>
  rules.arms === "arsenal" ? t.charges(charges[seat]) : undefined;

/** How to aim and launch the weapon in hand, if there is one. */
export function aimingAdvice(match: MatchView, means: Means, pointing: Pointing): string | undefined {
  if (!pointing.armed) return undefined;
  const { weapon } = pointing.armed;
  if (means === "typing") return t.weaponAdvice.type[weapon];
  if (!isLaneWeapon(weapon)) return t.weaponAdvice.aim[means](weapon);
  const launch = launchAimed(pointing, match.rules);
  return t.weaponAdvice.aimLane(weapon, means, launch && "edge" in launch ? launch : undefined);
}

/** Why the turn of the player to fire goes on, if it has already begun. */
function whyTurnGoesOn(match: MatchView): string | undefined {
  const { history, weaponUses, active, round } = match;
  const [shot, use] = [history.at(-1), weaponUses.at(-1)];
  if (use?.count !== undefined && use.after === history.length) return t.weaponAdvice.afterPing(use.count);
  if (shot?.by !== active || shot.round !== round) return undefined;
  const weapon = weaponBehind(match, shot)?.launch.weapon;
  return weapon ? t.weaponAdvice.afterHit(weapon) : t.advice.fireAgain;
}

/** Teaches the dearest weapons that are ready and untried, since those came within reach last. */
function lesson({ weapons, weaponUses, active }: MatchView, means: Means): string | undefined {
  const untried = weapons
    .filter(({ fault }) => !fault)
    .map(({ weapon }) => weapon)
    .filter((weapon) => !weaponUses.some(({ by, launch }) => by === active && launch.weapon === weapon));
  const dearest = Math.max(...untried.map((weapon) => PRICES[weapon]));
  const lines = untried
    .filter((weapon) => PRICES[weapon] === dearest)
    .map((weapon) => (means === "typing" ? t.weaponAdvice.type[weapon] : t.weaponAdvice.ready(weapon)));
  if (lines.length > 0 && means === "pad") lines.push(t.weaponAdvice.pickByPad);
  return lines.join(" ") || undefined;
}

/** What the arsenal has to say to the player to fire, if anything. */
export function arsenalAdvice(match: MatchView, means: Means): string | undefined {
  if (!match.canFire || match.weapons.length === 0) return undefined;
  const advice = whyTurnGoesOn(match) ?? lesson(match, means);
  if (advice) return advice;
  if (match.charges[match.active] === CHARGES.most) return t.weaponAdvice.full;
  return match.round === 2 ? t.weaponAdvice.earning : undefined;
}
