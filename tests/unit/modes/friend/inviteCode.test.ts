import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASSIC } from "../../../../src/engine";
import { readCode, writeCode } from "../../../../src/modes/friend/inviteCode";
import { readIceServers } from "../../../../src/modes/friend/readIceServers";
import { CUSTOM } from "../../../support/fixtures";

const INVITE = {
  kind: "invite",
  token: "00ff10fb",
  rules: { ...CLASSIC, turn: "salvo", spacing: "apart", ending: "round" },
  usesIceServers: true,
  contact: {
    user: "a+/9",
    password: "0123456789abcdefghijkl+/",
    fingerprint: "fbefbe".repeat(10).padEnd(64, "f"),
    candidates: [
      { address: "1f4712db-ea17-4bcf-a596-105139dfd8bf.local", port: 54321 },
      { address: "2001:db8::1", port: 9 },
    ],
  },
};
const sample = (version) => readFileSync(`tests/data/stored/invite-v${version}.txt`, "utf8").trim();
const CODE = sample(3);

test("the frozen sample of version 3 is what we write", () => expect(writeCode(INVITE)).toBe(CODE));

test.each([
  ["as it is", CODE],
  ["in a link", `https://example.com/games/#invite=${CODE}`],
  ["with text around it", `Here you go: “${CODE}”. See you in 5!`],
  ["wrapped and quoted", CODE.replace(/.{30}/g, "$&\r\n> ")],
  ["with spaces and invisible marks", CODE.replace(/.{4}/g, "$& \u200b")],
  ["under a cut-off copy", `${CODE.slice(0, 40)}…\n${CODE}`],
])("a code is found %s", (_, text) => expect(readCode(text).value).toEqual(INVITE));

test.each([
  ["hello", "noCode"],
  [CODE.slice(0, -3), "damagedCode"],
  [sample(1), "olderVersion"],
  [sample(2), "olderVersion"],
  [CODE.replace("BSI3", "BSI9"), "otherVersion"],
  [CODE.padEnd(4001), "longCode"],
  [writeCode({ ...INVITE, contact: { ...INVITE.contact, user: "user\r\na=x" } }), "damagedCode"],
])("a wrong code names its cause (%#)", (text, trouble) => expect(readCode(text).refusal).toBe(trouble));

test("the list of servers is read line by line", () => {
  expect(readIceServers("stun:a.example:3478\r\n\n turn:b.example me secret ").value).toEqual([
    { urls: "stun:a.example:3478" },
    { urls: "turn:b.example", username: "me", credential: "secret" },
  ]);
  expect(readIceServers("turn:b.example").refusal).toContain("user password");
});

test("an invite holds any playable rules, in the same version", () => {
  const invite = { ...INVITE, rules: { ...CLASSIC, ...CUSTOM, reveal: "hit" } };
  expect(readCode(writeCode(invite)).value).toEqual(invite);
  expect(writeCode(invite)).toMatch(/^BSI3/);
  expect(readCode(writeCode({ ...invite, rules: { ...invite.rules, columns: 5 } })).refusal).toBe(
    "damagedCode",
  );
});
