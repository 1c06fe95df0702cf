import { expect, test } from "vitest";
import { playOn, SIDES } from "../../../support/duels";
import { placing, SPREAD } from "../../../support/fixtures";
import { peers } from "../../../support/peers";

/** Both miss until they are fully charged, and then each uses a weapon. */
async function gameWith(launch, tamper) {
  const net = peers({ arms: "arsenal", turn: "again" });
  net.tamper = tamper ?? net.tamper;
  await net.connect();
  for (const side of SIDES) await net.say(side, ...placing(SPREAD), "ready");
  const toFire = () => SIDES.find((side) => net.games[side].match().canFire);
  for (let shot = 0; shot < 12; shot++) await net.say(toFire(), `J${1 + (shot >> 1)}`);
  const side = toFire();
  net.games[side].app.send({ type: "launch", launch });
  await net.settle();
  await playOn(net);
  return [side, 1 - side].map((each) => ({ ...net.games[each].match(), audit: net.news(each).audit }));
}

test.each([
  { weapon: "sonar", square: "B2" },
  { weapon: "strike", square: "B2" },
  { weapon: "torpedo", edge: "right", line: 4 },
])("friends can use the $weapon, and the game is verified", async (launch) => {
  for (const match of await gameWith(launch))
    expect(match).toMatchObject({ weaponUses: [{ launch }], audit: { kind: "verified" } });
});

test("a false count is caught at the audit", async () => {
  const lie = (_, message) => [
    message.move?.kind === "count" ? { ...message, move: { kind: "count", count: 0 } } : message,
  ];
  const [match] = await gameWith({ weapon: "sonar", square: "B2" }, lie);
  expect(match).toMatchObject({
    audit: { lie: { kind: "falseCount", square: "B2" } },
    result: { winner: 0, by: "forfeit" },
  });
});
