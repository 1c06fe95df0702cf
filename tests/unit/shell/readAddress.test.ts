import { describe, expect, test } from "vitest";
import { CLASSIC, fleetOf, PRESETS, presetRules, VARIANTS } from "../../../src/engine";
import { variantLink } from "../../../src/platform/codes";
import { readAddress } from "../../support/reader";

const preset = (name) => ({ ...CLASSIC, ...presetRules(name) });
const LARGEST = { columns: 12, rows: 12 };
const ARSENAL = { turn: "again", arms: "arsenal" };

describe("routes", () => {
  test("routes and options are read", () => {
    expect(readAddress("?play=Lieutenant&seed=7&pace=fast&utm_source=x")).toEqual({
      start: { type: "play", opponent: "lieutenant" },
      seed: 7,
      settings: { pace: "fast" },
      problems: [],
    });
    expect(readAddress("?watch=captain,cadet").start).toEqual({ type: "watch", bots: ["captain", "cadet"] });
  });

  test("a bad value is reported and ignored", () => {
    const { start, seed, problems } = readAddress("?play=two&seed=-1&pace=warp");
    expect([start.opponent, seed]).toEqual(["two", undefined]);
    expect(problems).toEqual([expect.stringContaining("pace=warp"), expect.stringContaining("seed=-1")]);
    expect(readAddress(`?play=two&${"x".repeat(1000)}`)).toMatchObject({
      start: undefined,
      problems: [expect.stringContaining("1000")],
    });
  });
});

describe("the arsenal", () => {
  test("the arsenal brings its turn", () => {
    expect(readAddress("?arms=arsenal")).toMatchObject({ settings: ARSENAL, problems: [] });
  });

  test("the arsenal is refused beside another turn", () => {
    const { settings, problems } = readAddress("?arms=arsenal&turn=salvo");
    expect([settings, problems]).toEqual([
      { turn: "salvo" },
      [expect.stringContaining("Ignored arms=arsenal")],
    ]);
  });

  test("a shared link carries the arsenal", () => {
    const rules = { ...CLASSIC, ...ARSENAL };
    expect(readAddress(new URL(variantLink("http://localhost/", rules)).search).settings).toEqual(rules);
  });
});

describe("variants", () => {
  test("an explicit option wins over the preset", () => {
    expect(readAddress("?variant=german&turn=salvo&board=12×12").settings).toEqual({
      ...presetRules("german"),
      ...LARGEST,
      turn: "salvo",
    });
  });

  test("a custom variant starts from classic, and leaves the house rules alone", () => {
    expect(readAddress("?land=d3,+c3&land=D3").settings).toEqual({ ...VARIANTS.classic, land: ["C3", "D3"] });
  });

  test.each([
    ["board=6x6&fleet=5,5,5,5,5,5,5,5", "needs 40 squares"],
    ["land=L12", "L12 is off the board"],
    ["fleet=4,-3", "fleet=4,-3"],
    ["fleet=3.5", "fleet=3.5"],
    ["variant=huge", "variant=huge"],
  ])("%s is reported and ignored", (query, cause) => {
    const { settings, problems } = readAddress(`?${query}&reveal=hit`);
    expect([settings, problems]).toEqual([{ reveal: "hit" }, [expect.stringContaining(cause)]]);
  });

  test.each([
    ...PRESETS.map(preset),
    { ...CLASSIC, ...LARGEST, land: ["L1", "A12"], fleet: fleetOf([2, 2, 1]), reveal: "hit" },
  ])("a link gives back its rules (%#)", (rules) => {
    const link = new URL(variantLink("http://localhost/?play=two#x", rules));
    expect(readAddress(link.search).settings).toEqual(rules);
  });
});

describe("modes", () => {
  test.each([
    ["play=Friend&watch", "play=friend", undefined],
    ["play=challenge&mission=3", "play=challenge", undefined],
    ["campaign&mission=3&puzzle", "mission", "3"],
    ["puzzle=2026-12-01", "puzzle", "2026-12-01"],
    ["%23invite=abc&assist", "assist", undefined],
  ])("?%s opens %s", (query, route, detail) =>
    expect(readAddress(`?${query}`)).toEqual({
      start: { type: "open", route, detail },
      settings: {},
      problems: [],
    }),
  );

  test.each(["0", "99", "next", ""])("mission=%s is reported and ignored", (value) =>
    expect(readAddress(`?campaign&mission=${value}`)).toMatchObject({
      start: { route: "campaign" },
      problems: [expect.stringContaining(`Ignored mission=${value}: use a number from 1 to`)],
    }),
  );
});
