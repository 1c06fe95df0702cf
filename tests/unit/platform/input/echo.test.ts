import { expect, test } from "vitest";
import { WAYS } from "../../../../src/engine";
import { parse } from "../../../support/reader";

test.each([
  ["play echo captain", "captain"],
  ["play echo", "captain"],
  ["echo admiral", "admiral"],
  ["play echo two", "two"],
])("%s starts Echo", (line, opponent) => {
  const { value } = parse(line);
  expect(value).toMatchObject({ type: "play", opponent });
  expect({ ...WAYS.arcade, ...value.rules }).toEqual(WAYS.echo);
});

test.each([
  ["echo 3", { type: "fire", squares: ["E3"] }],
  ["echo two", { type: "fire", squares: ["E2"] }],
  ["rules echo", { type: "set", settings: { miss: "echo" } }],
  ["rules miss echo", { type: "set", settings: { miss: "echo" } }],
  ["rules plain", { type: "set", settings: { miss: "plain" } }],
])("%s is read", (line, command) => expect(parse(line).value).toEqual(command));

test.each([
  ["echo 11", "no row 11"],
  ["play echo friend", "rules echo"],
])("%s is refused", (line, why) => expect(parse(line).refusal).toContain(why));
