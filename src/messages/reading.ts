import {
  type Answer,
  type Attempt,
  type Chart,
  refuse,
  type Shot,
  type Spacing,
  type Square,
} from "../engine";
import type { IceServer } from "../game";
import * as input from "../input";
import { t } from "./catalogue";

export type { AssistCommand, Query } from "../input";
export {
  inviteLink,
  MAX_LINE_LENGTH,
  MAX_QUERY_LENGTH,
  readFragment,
  readSeed,
  replayLink,
  shownAfter,
} from "../input";

/** A value read from typed text, or the reason in words why it could not be read. */
export type Reading<T> = Attempt<T, string>;

function sentence<Reason extends input.InputReason>(refusal: input.InputRefusal<Reason>): string {
  const wording: input.InputWording[Reason] = t.inputRefusal[refusal.reason];
  return typeof wording === "string" ? wording : wording(refusal);
}

const worded = <T>(read: input.Reading<T>): Reading<T> => (read.ok ? read : refuse(sentence(read.refusal)));

export const parse = (line: string): Reading<input.Line> => worded(input.parse(line, t.vocabulary));

export const readIceServers = (text: string): Reading<readonly IceServer[]> =>
  worded(input.readIceServers(text));

export const readShot = (text: string, chart: Chart): Reading<Shot> =>
  worded(input.readShot(text, chart, t.vocabulary));

export const readAssistCommand = (line: string): input.AssistCommand | undefined =>
  input.readAssistCommand(line, t.vocabulary);

export function readAnswer(line: string, called: Square, chart: Chart, spacing: Spacing): Reading<Answer> {
  const stated = input.readAnswer(line, called, t.vocabulary);
  return worded(stated.ok ? input.checkAnswer(stated.value, called, chart, spacing) : stated);
}

export function readAddress(query: string): input.Address<string> {
  const address = input.readAddress(query);
  return { ...address, problems: address.problems.map(sentence) };
}
