import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLASSIC, randomFleet, seeded, WAYS } from "../../../../src/engine";
import { decodeReplay } from "../../../../src/match/documents/replayCode";
import { nameOf } from "../../../../src/match/text";
import { MODES } from "../../../../src/modes";
import { CHALLENGE } from "../../../../src/modes/challenge/document";
import { gameFromLink } from "../../../../src/modes/challenge/game";
import { decodeChallenge, encodeChallenge } from "../../../../src/modes/challenge/link";
import { MOST_CHALLENGES, waitingIn } from "../../../../src/modes/challenge/saves";
import { stageOf } from "../../../../src/modes/challenge/stage";
import { linkTo, replayLink } from "../../../../src/platform/codes";
import { readAddress, readFragment } from "../../../../src/shell/address";
import { placing, SPREAD, shipSquares, waterSquares } from "../../../support/fixtures";
import { memoryStorage } from "../../../support/memoryStorage";
import { tab } from "../../../support/tabs";

const PAGE = "https://somebody.github.io/games/battleship/index.html";
const [SHIPS, WATER] = [shipSquares(SPREAD), waterSquares(SPREAD)];
const sample = (name) => readFileSync(`tests/data/stored/${name}`, "utf8").trim();
const linkOf = ({ app }) => linkTo(PAGE, `#challenge=${app.view().mode.code}`);
const listOf = ({ store }) =>
  waitingIn(store)
    .map(stageOf)
    .map(({ stage, isSent }) => `${stage} ${isSent}`);

function device(name = "", storage = memoryStorage()) {
  const game = tab(storage);
  game.app.send({ type: "set", settings: { names: [name, ""], pace: "instant" } });
  return { ...game, storage };
}

async function challenge(name = "Ann", ...before) {
  const game = device(name);
  await game.say(...before, "challenge");
  await game.say(...placing(SPREAD));
  game.type("ready");
  return game;
}

async function hunt(link, lines, name = "Bo") {
  const game = device(name);
  await game.say(link);
  await game.deploy(SPREAD);
  await game.say(...lines);
  return game;
}

describe("a challenge", () => {
  test("goes out, comes back, is fought turn by turn, and ends in a replay with a rematch", async () => {
    const ann = await challenge();
    const bo = await hunt(`Try this: ${linkOf(ann)}).`, [WATER[0], ...SHIPS]);
    expect(bo.match().history.map(({ by }) => by)).not.toContain(1);
    expect(bo.log().at(-1)).toBe("The hunt is over. Five ships sunk in 18 shots.");
    expect(bo.app.view().records.recent).toEqual([]);

    await ann.say(linkOf(bo), SHIPS[0]);
    expect(ann.log()).toEqual([`You fire at ${SHIPS[0]}: hit.`, `Bo fires at ${WATER[0]}: miss.`]);
    expect(ann.match().waters[1].kind).toBe("hidden");
    await ann.say(...SHIPS.slice(1));
    expect(ann.match().result).toEqual({ kind: "won", winner: 0, by: "sinking" });

    bo.type(replayLink(PAGE, ann.app.view().ending.replay));
    expect(bo.match().players.map(({ name }) => name)).toEqual(["Bo", "Ann"]);
    expect(bo.match().history).toEqual(ann.match().history.map((shot) => ({ ...shot, by: 1 - shot.by })));
    await bo.say("rematch");
    expect(bo.app.view().mode.stage).toMatchObject({ stage: "hide", isSent: false });
    for (const each of [ann, bo]) await each.say("quit");
    expect([listOf(ann), listOf(bo)]).toEqual([[], []]);
  });

  test("under the echo rule, has the same echoes in the hunt, the battle and the result", async () => {
    const echoes = (game, seat) =>
      game.match().history.flatMap(({ by, answer }) => (by === seat && answer.echo) || []);
    const ann = await challenge("Ann", "rules echo", "rules again");
    // The friend's second shot is at water that the first had cleared, so it must be confirmed.
    const bo = await hunt(linkOf(ann), ["J10", "J9", "J9"]);
    await bo.say("E1", "F1", ...SHIPS.filter((square) => square !== "E1"));
    expect(echoes(bo, 0)).toEqual([9, 8, 2]);

    await ann.say(linkOf(bo), "F1", "E3", "D5", "E7");
    expect([echoes(ann, 0), echoes(ann, 1)]).toEqual([
      [1, 1, 1, 2],
      [9, 8, 2],
    ]);
    bo.type(replayLink(PAGE, ann.app.view().ending.replay));
    expect([echoes(bo, 0), echoes(bo, 1)]).toEqual([echoes(ann, 1), echoes(ann, 0)]);
    expect([ann, bo].map(({ app }) => app.view().ending.outcome)).toEqual(["defeat", "victory"]);
    await bo.say("rematch");
    expect(bo.match().rules.miss).toBe("echo");
  });

  test.each([
    ["victory", "defeat", [WATER[0], ...SHIPS], SHIPS],
    ["defeat", "victory", SHIPS, WATER.slice(0, SHIPS.length)],
    ["draw", "draw", SHIPS, SHIPS],
    ["defeat", "victory", SHIPS, [WATER[0], "resign"]],
    ["victory", "defeat", [WATER[0], "resign"], WATER.slice(0, 2)],
  ])("ends in a %s for the challenger and a %s for the friend", async (hers, his, hunted, fought) => {
    const ann = await challenge("");
    const bo = await hunt(linkOf(ann), hunted, "");
    await ann.say(linkOf(bo), ...fought);
    const result = replayLink(PAGE, ann.app.view().ending.replay);
    for (const [game, outcome] of [
      [ann, hers],
      [bo, his],
      [device("", bo.storage), his],
    ]) {
      await game.say(result);
      expect(game.app.view().ending.outcome).toBe(outcome);
      expect(game.app.view().records.recent).toHaveLength(1);
      expect(game.app.view().notice).toBeUndefined();
      expect(game.log().at(-1).startsWith("You win.")).toBe(outcome === "victory");
    }
    for (const [link, names] of [
      [result, ["Challenger", "Responder"]],
      [replayLink(PAGE, bo.app.view().ending.replay), ["Responder", "Challenger"]],
    ]) {
      const stranger = device();
      stranger.type(link);
      expect(stranger.app.view().screen).toBe("debrief");
      expect([0, 1].map((seat) => nameOf(stranger.match(), seat))).toEqual(names);
    }
  });

  test("has a reply that opens where nothing is stored, and keeps its turns under `again`", async () => {
    const bo = await hunt(linkOf(await challenge("Ann", "rules again")), [
      SHIPS[0],
      WATER[0],
      ...SHIPS.slice(1),
    ]);
    const elsewhere = device();
    await elsewhere.say(linkOf(bo), WATER[0], WATER[1]);
    expect(
      elsewhere
        .match()
        .history.slice(0, 5)
        .map(({ by }) => by),
    ).toEqual([0, 1, 1, 0, 1]);
    expect(elsewhere.match().result).toEqual({ kind: "won", winner: 1, by: "sinking" });
  });

  test("takes giving up as a resignation, on either side", async () => {
    const ann = await challenge();
    const reply = linkOf(await hunt(linkOf(ann), [WATER[0], "resign"]));
    await ann.say(reply, WATER[0], WATER[1]);
    expect(ann.log().at(-1)).toBe("You win. Bo resigned.");

    const hasty = device();
    await hasty.say(reply, "pace normal");
    hasty.type(WATER[0]);
    await hasty.say("resign", "result");
    for (const game of [ann, hasty]) {
      const { match } = decodeReplay(game.app.view().records.recent[0].replay).value;
      expect([match.result, match.history]).toEqual([game.match().result, game.match().history]);
    }
  });

  test("resumes when its link is opened again, and gives no hint or second try", async () => {
    const ann = await challenge();
    const link = linkOf(ann);
    await ann.say("quit");
    expect(listOf(ann)).toEqual(["hide true"]);
    ann.type(link);
    expect(linkOf(ann)).toBe(link);

    const bo = await hunt(link, [WATER[0], "hint", "play cadet", "quit"]);
    expect(bo.messages).toEqual(["Hints are off against a friend."]);
    const later = device("Bo", bo.storage);
    await later.say("challenge 1", "resign");
    const reply = linkOf(later);
    await later.say("rematch", "debrief", "quit");
    expect(later.messages).toEqual(Array(2).fill(expect.stringContaining("send the link")));
    later.app
      .view()
      .entries.find(({ opening }) => opening.route === "play=challenge")
      .waiting[0].remove();
    expect(listOf(later)).toEqual([]);
    for (const each of [link, reply]) {
      await later.say(each);
      expect(linkOf(later)).toBe(reply);
    }

    await ann.say(reply, WATER[0], "quit", reply);
    expect(ann.match().history).toHaveLength(2);
  });

  test("is gone back to by its number from any screen", async () => {
    const ann = await challenge();
    const link = linkOf(ann);
    await ann.say("puzzle", "challenge 2");
    expect(ann.refusals).toEqual([{ reason: "noSuchChallenge", text: expect.any(String) }]);
    ann.type("challenge 1");
    expect(linkOf(ann)).toBe(link);
  });

  test("names the rule that it can't be played under", async () => {
    const game = device();
    await game.say("rules salvo", "play challenge", "rules arsenal", "challenge a friend");
    expect(game.messages).toEqual([expect.stringContaining("salvos"), expect.stringContaining("arsenal")]);
    expect(readAddress("?play=challenge", MODES).start).toEqual({ type: "open", route: "play=challenge" });
  });
});

describe("the links", () => {
  test("stay under 400 characters in the longest classic game, with the longest names", async () => {
    const name = "艦".repeat(12);
    const everySquare = [...WATER, ...SHIPS].toReversed().slice(1).concat(SHIPS.at(-1));
    const ann = await challenge(name, "rules hit");
    const bo = await hunt(linkOf(ann), everySquare, name);
    await ann.say(linkOf(bo), ...everySquare);
    expect(ann.match().history).toHaveLength(200);
    for (const link of [linkOf(bo), replayLink(PAGE, ann.app.view().ending.replay)])
      expect(link.length).toBeLessThan(400);
  });

  test("say so when cut or altered anywhere, and survive punctuation", () => {
    const code = sample("challenge-reply-v1.txt");
    for (let i = 1; i < code.length; i++) {
      const altered = code.slice(0, i) + (code[i] === "a" ? "b" : "a") + code.slice(i + 1);
      for (const text of [code.slice(0, i), altered]) expect(decodeChallenge(text).refusal).toBe("damaged");
    }
    expect(decodeChallenge(`3${code.slice(1)}`).refusal).toBe("newer");
    expect(decodeChallenge(code.repeat(20)).refusal).toBe("oversized");
    for (const end of [".", ")!", "%22", "_", "…"]) {
      const { app, refusals } = device();
      app.send(readFragment(`#challenge=${code}${end}`, MODES));
      expect([app.view().gameId, refusals]).toEqual([
        gameFromLink(decodeChallenge(code).value, 0).game.id,
        [],
      ]);
    }
  });

  test("carry a board of one's own", () => {
    const rules = { ...CLASSIC, columns: 12, rows: 12, land: ["C3"], turn: "again" };
    const side = (seed) => ({ name: "<b>Ann</b>", fleet: randomFleet(seeded(seed), rules) });
    const link = {
      id: 2 ** 32 - 1,
      rules,
      challenger: side(1),
      reply: { ...side(2), recording: ["L12", "A1"] },
    };
    expect(decodeChallenge(encodeChallenge(link)).value).toEqual(link);
  });

  test("open from their frozen samples", () => {
    const challenger = { name: "Ann", fleet: SPREAD };
    expect(decodeChallenge(sample("challenge-v1.txt")).value).toMatchObject({ rules: CLASSIC, challenger });
    expect(decodeChallenge(sample("challenge-reply-v1.txt")).value).toMatchObject({
      challenger,
      reply: { name: "Bo", recording: [WATER[0], ...SHIPS] },
    });
    expect(decodeReplay(sample("replay-challenge-v2.txt")).value.match.history).toHaveLength(33);
    expect(decodeChallenge(sample("challenge-v2.txt")).value).toMatchObject({ rules: WAYS.echo, challenger });
    expect(decodeChallenge(sample("challenge-reply-v2.txt")).value).toMatchObject({
      rules: WAYS.echo,
      reply: { name: "Bo", recording: ["J10", "F1", ...SHIPS] },
    });
    const [, first] = decodeReplay(sample("replay-challenge-v3.txt")).value.match.history;
    expect(first).toMatchObject({ by: 1, square: "J10", answer: { kind: "miss", echo: 9 } });
  });
});

describe("stored challenges", () => {
  test("open from their frozen sample, and move with a backup", async () => {
    const stored = device("", memoryStorage({ "battleship.challenge.sample": sample("challenge-v1.json") }));
    const moved = device();
    moved.app.send({ type: "import", text: stored.app.backup() });
    expect(listOf(moved)).toEqual(["battle false"]);
    await moved.say("challenge 1", SHIPS[1]);
    expect(moved.log().at(-1)).toBe(`Bo fires at ${SHIPS[0]}: hit.`);
  });

  test.each([
    [true, MOST_CHALLENGES + 3],
    [false, MOST_CHALLENGES + 1],
  ])("make room for another only if nobody waits for them (listed: %s)", (isListed, kept) => {
    const document = JSON.parse(sample("challenge-v1.json"));
    const items = Array.from({ length: MOST_CHALLENGES + 2 }, (_, i) => [
      `battleship.challenge.${i}`,
      JSON.stringify({ ...document, isListed, save: { ...document.save, id: `${i}`, savedAt: i } }),
    ]);
    const game = device("", memoryStorage(Object.fromEntries(items)));
    game.type("challenge");
    const ids = game.store.all(CHALLENGE).map(({ game: { id } }) => id);
    expect([ids.length, ids.includes("0")]).toEqual([kept, isListed]);
  });
});
