import {
  CLASSIC,
  HOUSE_RULES,
  type HouseRules,
  isArmsClash,
  LENGTHS,
  MAX_SEED,
  presetOf,
  RULE_NAMES,
  type Rules,
  withArmsRule,
} from "../engine";
import {
  ACTIVITY_NAMES,
  BOT_NAMES,
  type Command,
  missionNumbered,
  OPPONENTS,
  PACES,
  type Settings,
} from "../game";
import { MAX_QUERY_LENGTH, VARIANT_OPTIONS } from "./readOption";
import { rulesNamed } from "./readRules";
import { chosenRules } from "./readVariant";
import type { InputRefusal, OptionReading } from "./refusal";
import type { Context } from "./vocabulary";

export interface Address<Problem = InputRefusal> {
  readonly start: Command | undefined;
  readonly seed: number | undefined;
  readonly settings: Partial<Settings>;
  /** What was wrong, and so ignored. */
  readonly problems: readonly Problem[];
}

const oneOf = <T extends string>(choices: readonly T[], word: string): T | undefined =>
  choices.find((choice) => choice === word);

type OptionProblem =
  | { readonly reason: "badBots" | "badSeed" | "badMission" }
  | { readonly reason: "badChoice"; readonly choices: readonly string[] };

export function readSeed(text: string): number | undefined {
  return /^\d{1,10}$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

export const readMission = (text: string): number | undefined =>
  /^\d{1,3}$/.test(text) ? missionNumbered(Number(text))?.number : undefined;

function readWatch(text: string): Command | undefined {
  if (text === "") return { type: "watch" };
  const [first, second, ...extra] = text.split(/[\s,]+/).map((name) => oneOf(BOT_NAMES, name));
  return first && second && extra.length === 0 ? { type: "watch", bots: [first, second] } : undefined;
}

/** Reads the query of the page's address. Names that aren't ours, such as trackers' tags, are left alone. */
export function readAddress(query: string, context: Context): Address {
  const tooLong = query.length > MAX_QUERY_LENGTH;
  const problems: InputRefusal[] = tooLong ? [{ reason: "addressTooLong", limit: MAX_QUERY_LENGTH }] : [];
  const options = new URLSearchParams(tooLong ? "" : query);

  function option<T>(
    name: string,
    read: (text: string) => T | undefined,
    problem: OptionProblem,
  ): T | undefined {
    const text = options.get(name);
    const value = text === null ? undefined : read(text.trim().toLowerCase());
    if (text !== null && value === undefined) problems.push({ ...problem, name, text: text.slice(0, 20) });
    return value;
  }
  const choice = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
    option(name, (text) => oneOf(choices, text), { reason: "badChoice", choices });

  function part<T>(name: string, read: (text: string, context: Context) => OptionReading<T>): T | undefined {
    if (!options.has(name)) return undefined;
    const text = name === "land" ? options.getAll(name).join() : (options.get(name) ?? "");
    const value = read(text, context);
    if (value.ok) return value.value;
    problems.push({ reason: "badOption", name, text: text.slice(0, 20), cause: value.refusal.reason });
    return undefined;
  }

  function houseRules(): Partial<HouseRules> {
    const named = RULE_NAMES.flatMap((rule) => choice(rule, HOUSE_RULES[rule]) ?? []);
    if (!isArmsClash(rulesNamed(named))) return withArmsRule(rulesNamed(named), CLASSIC);
    problems.push({ reason: "armsClash" });
    return rulesNamed(named.filter((value) => value !== "arsenal"));
  }

  function rules(): Partial<Rules> {
    const house = houseRules();
    const chosen = chosenRules({
      variant: part("variant", VARIANT_OPTIONS.variant),
      board: part("board", VARIANT_OPTIONS.board),
      fleet: part("fleet", VARIANT_OPTIONS.fleet),
      land: part("land", VARIANT_OPTIONS.land),
      ...house,
    });
    if (chosen.ok) return chosen.value;
    problems.push({ reason: "badVariant", fault: chosen.refusal });
    return house;
  }

  const opponent = choice("play", [...OPPONENTS, "friend", "challenge"]);
  const watch = option("watch", readWatch, { reason: "badBots" });
  const mission = option("mission", readMission, { reason: "badMission" });
  const chart: Command | undefined = options.has("campaign") ? { type: "campaign" } : undefined;
  const campaign: Command | undefined = mission ? { type: "mission", number: mission } : chart;
  const name = ACTIVITY_NAMES.find((each) => options.has(each));
  const activity: Command | undefined = name && {
    type: "open",
    name,
    detail: options.get(name) || undefined,
  };
  const pace = choice("pace", PACES);
  return {
    start:
      opponent === "friend"
        ? { type: "invite" }
        : opponent === "challenge"
          ? { type: "challenge" }
          : opponent
            ? { type: "play", opponent }
            : (watch ?? campaign ?? activity),
    seed: option("seed", readSeed, { reason: "badSeed" }),
    settings: { ...(pace && { pace }), ...rules() },
    problems,
  };
}

const REPLAY = "#replay=";
const INVITE = "#invite=";
const CHALLENGE = "#challenge=";

const siteOf = (page: string): string => page.replace(/[?#].*/, "");

export const inviteLink = (page: string, code: string): string =>
  `${siteOf(page)}?play=friend${INVITE}${code}`;

/** It names every house rule, so that the settings of whoever opens it change nothing. */
export function variantLink(page: string, rules: Rules): string {
  const { columns, rows, fleet, land } = rules;
  const preset = presetOf(rules);
  const variant = preset
    ? [`variant=${preset}`]
    : [
        `board=${columns}x${rows}`,
        `fleet=${fleet.map((ship) => LENGTHS[ship])}`,
        ...(land.length > 0 ? [`land=${land}`] : []),
      ];
  return `${siteOf(page)}?${[...variant, ...RULE_NAMES.map((rule) => `${rule}=${rules[rule]}`)].join("&")}`;
}

export const challengeLink = (page: string, code: string): string => siteOf(page) + CHALLENGE + code;

export const replayLink = (page: string, replay: string): string => siteOf(page) + REPLAY + replay;

/** Reads the fragment of the page's address. Chat apps may leave a sentence's punctuation on the end of a link. */
export function readFragment(fragment: string): Command | undefined {
  if (fragment.startsWith(INVITE)) return { type: "enterCode", text: fragment.replace(/%[\dA-F]{2}/gi, "") };
  if (fragment.startsWith(CHALLENGE)) {
    const [code = ""] = fragment.slice(CHALLENGE.length, MAX_QUERY_LENGTH).split(/[^\da-z]/i);
    return { type: "openChallenge", code };
  }
  if (!fragment.startsWith(REPLAY)) return undefined;
  return { type: "review", replay: fragment.slice(REPLAY.length, MAX_QUERY_LENGTH).replace(/[.,!?)]+$/, "") };
}

/** Finds a challenge or a replay link in a pasted message, which may have words around it. */
export function readPastedLink(text: string): Command | undefined {
  const [fragment] = /#(challenge|replay)=\S*/.exec(text.slice(0, 2 * MAX_QUERY_LENGTH)) ?? [];
  const command = fragment === undefined ? undefined : readFragment(fragment);
  return command?.type === "review" ? { ...command, isShared: true } : command;
}
