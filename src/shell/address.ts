import {
  CLASSIC,
  HOUSE_RULES,
  type HouseRules,
  isArmsClash,
  type Pair,
  RULE_NAMES,
  type Rules,
  withArmsRule,
} from "../engine";
import type { Player } from "../match/model";
import type { Mode } from "../modes/mode";
import type { Command } from "../platform/command";
import {
  type Context,
  chosenRules,
  type InputRefusal,
  inputRefusalText,
  latinContext,
  MAX_QUERY_LENGTH,
  type OptionReading,
  readSeed,
  rulesNamed,
  VARIANT_OPTIONS,
} from "../platform/input";
import { BOT_NAMES, OPPONENTS } from "../platform/opponents";
import { PACES, type Settings } from "../platform/settings/settings";

export interface Address {
  readonly start: Command | undefined;
  readonly seed: number | undefined;
  readonly settings: Partial<Settings>;
  /** What was wrong, and so ignored. */
  readonly problems: readonly string[];
}

/** More than any code of ours, so that whoever reads one can say that it is too long. */
const MAX_FRAGMENT_LENGTH = 4000;

const oneOf = <T extends string>(choices: readonly T[], word: string): T | undefined =>
  choices.find((choice) => choice === word);

const routesOf = (modes: readonly Mode[]): readonly string[] => modes.flatMap(({ routes }) => routes);

type OptionProblem =
  | { readonly reason: "badBots" | "badSeed" }
  | { readonly reason: "badChoice"; readonly choices: readonly string[] };

function readWatch(text: string): Command | undefined {
  if (text === "") return { type: "watch" };
  const [first, second, ...extra] = text.split(/[\s,]+/).map((name) => oneOf(BOT_NAMES, name));
  return first && second && extra.length === 0 ? { type: "watch", bots: [first, second] } : undefined;
}

/** The option that starts a game between these players, if they are two bots. */
export const watchOption = ([first, second]: Pair<Player>): string | undefined =>
  first.kind === "bot" && second.kind === "bot" ? `watch=${first.bot},${second.bot}` : undefined;

/** Reads the query of the page's address. Names that aren't ours, such as trackers' tags, are left alone. */
export function readAddress(query: string, modes: readonly Mode[]): Address {
  const context = latinContext();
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

  const played = routesOf(modes).flatMap((route) => /^play=(.*)/.exec(route)?.[1] ?? []);
  const play = choice("play", [...OPPONENTS, ...played]);
  const opponent = OPPONENTS.find((each) => each === play);
  const watch = option("watch", readWatch, { reason: "badBots" });
  // A mode's later routes are the more exact: a mission wins over the campaign.
  const [opening] = modes
    .flatMap(({ routes, optionProblem }) => routes.toReversed().map((route) => ({ route, optionProblem })))
    .filter(({ route }) => /^\w+$/.test(route) && options.has(route))
    .flatMap(({ route, optionProblem }): Command[] => {
      const value = options.get(route)?.trim() ?? "";
      const text = optionProblem?.(route, value);
      if (text) problems.push({ reason: "worded", text });
      return text ? [] : [{ type: "open", route, detail: value || undefined }];
    });
  const start: Command | undefined = play ? { type: "open", route: `play=${play}` } : (watch ?? opening);
  const pace = choice("pace", PACES);
  return {
    start: opponent ? { type: "play", opponent } : start,
    seed: option("seed", readSeed, { reason: "badSeed" }),
    settings: { ...(pace && { pace }), ...rules() },
    problems: problems.map((problem) => inputRefusalText(problem)),
  };
}

/** Reads the fragment of the page's address. Chat apps may leave a sentence's punctuation on the end of a link. */
export function readFragment(fragment: string, modes: readonly Mode[]): Command | undefined {
  const [, route = "", detail = ""] = /^(#\w+)=(.*)/s.exec(fragment.slice(0, MAX_FRAGMENT_LENGTH)) ?? [];
  if (route === "#replay") return { type: "review", replay: detail.replace(/[.,!?)]+$/, ""), isShared: true };
  return routesOf(modes).includes(route) ? { type: "open", route, detail } : undefined;
}

/** Finds one of our links in a pasted message, which may have words around it. */
export function readPastedLink(text: string, modes: readonly Mode[]): Command | undefined {
  const names = ["#replay", ...routesOf(modes).filter((route) => route.startsWith("#"))];
  const link = new RegExp(`(${names.join("|")})=\\S*`).exec(text.slice(0, 2 * MAX_QUERY_LENGTH));
  return link ? readFragment(link[0], modes) : undefined;
}
