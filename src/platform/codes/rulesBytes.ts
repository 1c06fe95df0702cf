import {
  ARSENAL,
  CLASSIC,
  fleetOf,
  type Goal,
  HOUSE_RULES,
  indexOf,
  isPlayable,
  isSameVariant,
  LENGTHS,
  type MissionSetup,
  PRESETS,
  presetOf,
  RULE_NAMES,
  type Rule,
  type Rules,
  SHIPS,
  type Ship,
  squaresOn,
  VARIANTS,
  type Variant,
  weaponWithCode,
} from "../../engine";

// Rules as bytes, for links and invites. docs/reference/formats.md gives the layouts.

/** The short form has a byte for each of the first three house rules, and nothing else. */
const SHORT_RULES = 3;
/** Later rules are written only when they are in use, so that other links stay as they were. */
const LONG_RULES = 5;
const CUSTOM = 255;

/** Whether the short form, which keeps most links brief, can't hold these rules. */
export const needsLongRules = (rules: Rules): boolean =>
  rules.mission !== undefined ||
  !isSameVariant(rules, CLASSIC) ||
  RULE_NAMES.slice(SHORT_RULES).some((rule) => rules[rule] !== CLASSIC[rule]);

const valuesOf = (rule: Rule): readonly string[] => HOUSE_RULES[rule];

function variantToBytes(variant: Variant): readonly number[] {
  const preset = presetOf(variant);
  if (preset) return [PRESETS.indexOf(preset)];
  const { columns, rows, fleet, land } = variant;
  const bitmap = new Uint8Array(Math.ceil((columns * rows) / 8));
  for (const index of land.map((square) => indexOf(square, variant)))
    bitmap[index >> 3] = (bitmap[index >> 3] ?? 0) | (1 << (index & 7));
  return [CUSTOM, columns, rows, fleet.length, ...fleet.map((ship) => LENGTHS[ship]), ...bitmap];
}

function takeVariant(bytes: number[]): Variant | undefined {
  const code = bytes.shift() ?? -1;
  const preset = PRESETS[code];
  if (code !== CUSTOM) return preset && VARIANTS[preset];
  const [columns = 0, rows = 0, ships = 0] = bytes.splice(0, 3);
  const fleet = fleetOf(bytes.splice(0, ships));
  const bitmap = bytes.splice(0, Math.ceil((columns * rows) / 8));
  const land = squaresOn({ columns, rows }).filter(
    (_, index) => ((bitmap[index >> 3] ?? 0) >> (index & 7)) & 1,
  );
  return fleet.length === ships ? { columns, rows, fleet, land } : undefined;
}

export function rulesToBytes(rules: Rules, isLong = needsLongRules(rules)): readonly number[] {
  const values = RULE_NAMES.map((rule) => valuesOf(rule).indexOf(rules[rule]));
  const house = values.slice(0, Math.max(LONG_RULES, values.findLastIndex((value) => value > 0) + 1));
  return isLong ? [house.length, ...house, ...variantToBytes(rules)] : house.slice(0, SHORT_RULES);
}

/** Takes the rules off the front of the bytes. Gives nothing unless a game can be played under them. */
export function takeRules(bytes: number[], isLong: boolean): Rules | undefined {
  const house = bytes.splice(0, isLong ? bytes.shift() : SHORT_RULES);
  const variant = isLong ? takeVariant(bytes) : VARIANTS.classic;
  const values = RULE_NAMES.map((rule, i) => [rule, valuesOf(rule)[house[i] ?? 0]]);
  if (!variant || house.length > values.length || values.some(([, value]) => !value)) return undefined;
  const rules: Rules = { ...CLASSIC, ...variant, ...Object.fromEntries(values) };
  return isPlayable(rules) ? rules : undefined;
}

/** Zero stands for a part of the goal that is not set. */
export function missionToBytes(
  { number, goal, charges, weapons }: MissionSetup,
  secondFleet: readonly Ship[],
): readonly number[] {
  const { sink, protect, sinkCount = 0, survive = 0, within = 0 } = goal;
  const ships = [sink, protect].map((ship) => (ship ? SHIPS.indexOf(ship) + 1 : 0));
  const lists = [weapons.map((weapon) => ARSENAL[weapon].code), secondFleet.map((ship) => LENGTHS[ship])];
  return [
    number,
    ...charges,
    ...ships,
    sinkCount,
    survive,
    within,
    ...lists.flatMap((list) => [list.length, ...list]),
  ];
}

export function takeMission(bytes: number[], rules: Rules): Rules | undefined {
  const [number = 0, own = 0, theirs = 0, ...codes] = bytes.splice(0, 5);
  const [sink, protect] = codes.map((code) => SHIPS[code - 1]);
  const [sinkCount, survive, within] = bytes.splice(0, 3);
  const weapons = bytes.splice(0, bytes.shift()).flatMap((code) => weaponWithCode(code) ?? []);
  const secondFleet = fleetOf(bytes.splice(0, bytes.shift()));
  const goal: Goal = Object.fromEntries(
    Object.entries({ sink, protect, sinkCount, survive, within }).filter(([, part]) => part),
  );
  const whole = {
    ...rules,
    ...(secondFleet.length > 0 && { secondFleet }),
    mission: { number, goal, weapons, charges: [own, theirs] as const },
  };
  return isPlayable(whole) ? whole : undefined;
}
