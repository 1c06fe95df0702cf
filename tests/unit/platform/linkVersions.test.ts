import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CLASSIC,
  HOUSE_RULES,
  openSquares,
  play,
  randomFleet,
  seeded,
  shotsDue,
  VARIANTS,
  WAYS,
  weaponsReady,
} from "../../../src/engine";
import { decodeReplay, encodeReplay } from "../../../src/match/documents/replayCode";
import { botPlayer, newGame, withFleet } from "../../../src/match/model";
import { decodeChallenge, encodeChallenge } from "../../../src/modes/challenge/link";
import { CUSTOM, exchange } from "../../support/fixtures";

const sample = (name) => readFileSync(`tests/data/stored/${name}.txt`, "utf8").trim();
const echoesIn = ({ history }) => history.flatMap(({ answer }) => answer.echo ?? []);

test.each(["replay-v2", "replay-arena-v2", "replay-challenge-v2", "replay-v3", "replay-challenge-v3"])(
  "%s is written again letter for letter",
  (name) => expect(encodeReplay(decodeReplay(sample(name)).value)).toBe(sample(name)),
);

test.each(["challenge-v1", "challenge-reply-v1", "challenge-v2", "challenge-reply-v2"])(
  "%s is written again letter for letter",
  (name) => expect(encodeChallenge(decodeChallenge(sample(name)).value)).toBe(sample(name)),
);

test("the frozen replay of version 3 has its echoes, and a later version is called newer", () => {
  const { match } = decodeReplay(sample("replay-v3")).value;
  expect(match.rules).toEqual(WAYS.echo);
  expect(echoesIn(match)).toEqual([9, 1, 2, 2, 3]);
  expect(decodeReplay(`4${sample("replay-v3").slice(1)}`).refusal).toBe("newer");
});

const anyRules = (...manners) =>
  fc
    .tuple(
      fc.constantFrom(...Object.values(VARIANTS), CUSTOM),
      fc.constantFrom(...manners),
      fc.record({
        miss: fc.constantFrom(...HOUSE_RULES.miss),
        reveal: fc.constantFrom(...HOUSE_RULES.reveal),
      }),
    )
    .map((parts) => Object.assign({}, CLASSIC, ...parts));

/** Shots and weapons at random, until the game ends or a side resigns. */
function randomGame(rules, seed, turns) {
  const random = seeded(seed);
  const take = (list) => list.splice(Math.floor(random() * list.length), 1)[0];
  const fleets = [randomFleet(random, rules), randomFleet(random, rules)];
  const players = [{ kind: "person", name: "Ann" }, botPlayer("cadet")];
  const fresh = newGame({ id: "", seed, seeded: false, hinted: false, memory: [], players }, rules);
  let { match } = fresh;
  for (let turn = 0; turn < turns && !match.result; turn++) {
    const open = [...openSquares(match.charts[match.turn], rules)];
    const squares = Array.from({ length: shotsDue(match) }, () => take(open));
    const weapon = take([...weaponsReady(match)]);
    const launch =
      weapon === "torpedo" ? { weapon, edge: "left", line: turn % 7 } : { weapon, square: squares[0] };
    const isLaunch = weapon && play(match, { kind: "launch", launch }).ok;
    match = exchange(match, fleets, ...(isLaunch ? [launch] : squares));
  }
  if (!match.result) match = play(match, { kind: "resign", seat: 0 }).value;
  return { ...withFleet(withFleet(fresh, 0, fleets[0]), 1, fleets[1]), match };
}

test("any replay comes back whole, and is of version 3 only if it has the echo rule", () => {
  const manners = [...HOUSE_RULES.turn.map((turn) => ({ turn })), { turn: "again", arms: "arsenal" }];
  fc.assert(
    fc.property(anyRules(...manners), fc.nat(), fc.noBias(fc.nat(90)), (rules, seed, turns) => {
      const game = randomGame(rules, seed, turns);
      const code = encodeReplay(game);
      expect(code.slice(0, 2)).toBe(rules.miss === "echo" ? "3." : "2.");
      expect(decodeReplay(code).value.match).toEqual(game.match);
    }),
  );
});

test("any challenge or reply comes back whole, and is of version 2 only if it has the echo rule", () => {
  fc.assert(
    fc.property(
      anyRules({ turn: "one" }, { turn: "again" }),
      fc.nat(),
      fc.boolean(),
      (rules, id, isReply) => {
        const { fleets, match } = randomGame(rules, id, 20);
        const recording = match.charts[1].map(({ square }) => square);
        const reply = isReply && { reply: { name: "Bo", fleet: fleets[1].ships, recording } };
        const link = { id, rules, challenger: { name: "Ann", fleet: fleets[0].ships }, ...reply };
        const code = encodeChallenge(link);
        expect(code[0]).toBe(rules.miss === "echo" ? "2" : "1");
        expect(decodeChallenge(code).value).toEqual(link);
      },
    ),
  );
});
