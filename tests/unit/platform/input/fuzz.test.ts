import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, checkVariant, HOUSE_RULES, isArmsClash, isPlayable, PRESETS } from "../../../../src/engine";
import { variantRefusalText } from "../../../../src/match/text";
import { MODES } from "../../../../src/modes";
import { chosenRules, readShotArgument, readVariantOption } from "../../../../src/platform/input";
import { PACES } from "../../../../src/platform/settings/settings";
import { check, soup } from "../../../support/fuzz";
import { parse, readAddress, readFragment } from "../../../support/reader";
import { allCommands } from "../../../support/words";

// Typed lines, addresses and flags. Each language's lines are fuzzed in languages.test.ts.
const timeout = 0;
const NAMED = [...PACES, ...Object.values(HOUSE_RULES).flat()];
const VALUES = [...PRESETS, "6x6", "12x7", "13", "5", "3", "1", "0", "-1", "1e9", "c3", "L7", "none"];
const WORDED = /^(?!.*(undefined|NaN|\[object))./s;

test("any typed line gets a command or a reason", { timeout }, () => {
  const words = [
    ...allCommands().flatMap(([typed]) => typed.split(/\W+/)),
    "f",
    "10",
    "0",
    "j",
    "up",
    "initials",
    "salvo",
    "constructor",
    "В",
  ];
  check(soup(words, [" ", " ", "", "-", ","]), (line) => {
    const { ok, value, refusal } = parse(line);
    expect(ok ? value.type : refusal).toMatch(/^\w|^"/);
    for (const square of value?.squares ?? []) expect(square).toMatch(/^[A-J](10|[1-9])$/);
  });
});

test("any address gives only values that we know", { timeout }, () => {
  const names = [
    ..."play watch seed pace variant board fleet land __proto__".split(" "),
    ...Object.keys(HOUSE_RULES),
    ...MODES.flatMap(({ routes }) => routes),
  ];
  const words = [...NAMED, ...VALUES, ..."cadet two friend challenge 2026-12-21 %".split(" ")];
  const value = fc.oneof(fc.constantFrom(...words), soup(words, ["", ",", "="]));
  check(fc.array(fc.tuple(fc.constantFrom(...names), value), { maxLength: 6 }), (options) => {
    const { seed, settings, problems } = readAddress(`?${options.map((pair) => pair.join("=")).join("&")}`);
    expect(Number.isInteger(seed ?? 0)).toBe(true);
    expect(checkVariant({ ...CLASSIC, ...settings })).toBeUndefined();
    expect(isArmsClash(settings)).toBe(false);
    const { columns: _columns, rows: _rows, land: _land, fleet: _fleet, ...named } = settings;
    for (const each of Object.values(named)) expect(NAMED).toContain(each);
    for (const problem of problems) expect(problem).toMatch(WORDED);
  });
});

test("a link, followed or pasted, opens what it names with the code that it carries", { timeout }, () => {
  const name = fc.constantFrom("#replay", "#invite", "#challenge");
  const code = fc.stringMatching(/^[\w.-]{0,40}\w$/);
  check(fc.tuple(name, code, fc.constantFrom("", ".", ").", "!")), ([route, carried, punctuation]) => {
    const fragment = `${route}=${carried}${punctuation}`;
    // A mode drops the punctuation itself, since it knows its code's letters.
    const command =
      route === "#replay"
        ? { type: "review", replay: carried, isShared: true }
        : { type: "open", route, detail: carried + punctuation };
    expect(readFragment(fragment)).toEqual(command);
    expect(parse(`Try #this=one: https://a.test/?x=1${fragment} and resign`).value).toEqual(command);
  });
});

test("no other fragment opens anything", { timeout }, () => {
  const words = [
    "#replay",
    "#replays",
    "#Invite",
    "#puzzle",
    "#mission",
    "challenge",
    "play=friend",
    "1.AA",
    "%3D",
  ];
  check(soup(words, ["=", "=", " ", ""]), (text) => {
    fc.pre(!/#(replay|invite|challenge)=/.test(text));
    expect(readFragment(text)).toBeUndefined();
    expect(parse(`https://a.test/${text}`).refusal).toMatch(WORDED);
  });
});

test("any variant flags give a game that can be played, or a reason", { timeout }, () => {
  const value = fc.option(fc.oneof(fc.constantFrom(...VALUES), soup(VALUES, [",", " ", "x"])), { freq: 2 });
  check(fc.record({ variant: value, board: value, fleet: value, land: value }), (flags) => {
    const given = Object.entries(flags).filter(([, text]) => text !== null);
    const readings = given.map(([name, text]) => [name, readVariantOption(name, text)]);
    for (const [, { ok, refusal }] of readings) if (!ok) expect(refusal).toMatch(WORDED);
    const chosen = chosenRules(Object.fromEntries(readings.map(([name, read]) => [name, read.value])));
    if (chosen.ok) expect(isPlayable({ ...CLASSIC, ...chosen.value })).toBe(true);
    else expect(variantRefusalText(chosen.refusal)).toMatch(WORDED);
  });
});

test("any shot given to `odds` is on the board, or gets a reason", { timeout }, () => {
  check(
    soup(["A1", "j10", "K1", "miss", "hit", "sunk", "destroyer", "2"], ["=", "=", ":", "-", ""]),
    (text) => {
      const { ok, value, refusal } = readShotArgument(text, [], CLASSIC);
      expect(ok ? value.square : refusal).toMatch(ok ? /^[A-J](10|[1-9])$/ : WORDED);
    },
  );
});
