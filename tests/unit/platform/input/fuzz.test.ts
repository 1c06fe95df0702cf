import fc from "fast-check";
import { expect, test } from "vitest";
import { CLASSIC, checkVariant, HOUSE_RULES, isArmsClash, isPlayable, PRESETS } from "../../../../src/engine";
import { variantRefusalText } from "../../../../src/match/text";
import { t } from "../../../../src/match/words";
import { readIceServers } from "../../../../src/modes/friend/readIceServers";
import { chosenRules, readShot, readVariantOption } from "../../../../src/platform/input";
import { PACES } from "../../../../src/platform/settings/settings";
import { readAddress, readFragment } from "../../../../src/shell/address";
import { ACTIVITY_NAMES } from "../../../src/old/model/opening";
import { check, soup } from "../../../support/fuzz";
import { parse } from "../../../support/reader";

// Typed lines, addresses and flags. Each language's lines are fuzzed in languages.test.ts.
const timeout = 0;
const NAMED = [...PACES, ...Object.values(HOUSE_RULES).flat()];
const VALUES = [...PRESETS, "6x6", "12x7", "13", "5", "3", "1", "0", "-1", "1e9", "c3", "L7", "none"];
const WORDED = /^(?!.*(undefined|NaN|\[object))./s;

test("any typed line gets a command or a reason", { timeout }, () => {
  const words = [
    ...t.commands.flatMap(([typed]) => typed.split(/\W+/)),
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
    ..."play watch seed pace variant board fleet land mission campaign __proto__".split(" "),
    ...Object.keys(HOUSE_RULES),
    ...ACTIVITY_NAMES,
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

test("any link, followed or pasted, opens only what a link may", { timeout }, () => {
  check(soup(["#replay", "#invite", "#challenge", "1.AA", "%3D", ")."], ["=", "=", " ", ""]), (text) => {
    expect([undefined, "review", "enterCode", "openChallenge"]).toContain(readFragment(text)?.type);
    const { ok, value, refusal } = parse(`https://a.test/${text}`);
    if (ok) expect(["review", "enterCode", "openChallenge"]).toContain(value.type);
    else expect(refusal).toMatch(WORDED);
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
      const { ok, value, refusal } = readShot(text, [], CLASSIC);
      expect(ok ? value.square : refusal).toMatch(ok ? /^[A-J](10|[1-9])$/ : WORDED);
    },
  );
});

test("any list of connection servers has only their schemes, or gets a reason", { timeout }, () => {
  check(
    soup(["stun:a.test", "turns:b.test:1", "http:c.test", "stun:", "user", "word"], [" ", "\n", ""]),
    (text) => {
      const { ok, value, refusal } = readIceServers(text);
      if (ok) for (const { urls } of value) expect(urls).toMatch(/^(stun|turn)s?:./);
      else expect(refusal).toMatch(WORDED);
    },
  );
});
