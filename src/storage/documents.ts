import * as v from "valibot";
import type { Memory } from "../engine";
import { CAMPAIGN } from "../formats/documents/campaign";
import { CHALLENGE } from "../formats/documents/challenge";
import { DUEL } from "../formats/documents/duel";
import { HUNT } from "../formats/documents/hunt";
import { MEDALS } from "../formats/documents/medals";
import { MEMORY } from "../formats/documents/memory";
import { PUZZLES } from "../formats/documents/puzzles";
import { RECORDS } from "../formats/documents/records";
import { SAVE, type Save } from "../formats/documents/save";
import { SETTINGS } from "../formats/documents/settings";
import {
  type Award,
  type Campaign,
  type ChallengeSave,
  DEFAULT_SETTINGS,
  type DuelSave,
  type Game,
  type Hunt,
  isRecorded,
  isUnderWay,
  isWaiting,
  mergeAwards,
  mergeCampaigns,
  mergeHunts,
  mergeMemory,
  mergePuzzles,
  mergeRecords,
  mergeSettings,
  NO_RECORDS,
  type PuzzleRecords,
  type Records,
  resultsIn,
  type Settings,
} from "../game/model";
import type { Collection, DocumentType, Single } from "./document";

const historyOf = ({ fleets: [{ ready, ships }], match }: Game): string =>
  ready ? [ships, ...match.moves].map((each) => JSON.stringify(each)).join() : "";

/** A fleet seen twice is two things. */
function fleetsIn(memory: Memory): readonly string[] {
  const texts = memory.map((sighting) => JSON.stringify(sighting));
  return texts.map((text, i) => text + texts.slice(0, i).filter((each) => each === text).length);
}

const entriesOf = (settings: Settings): readonly string[] =>
  Object.entries(settings).map((entry) => JSON.stringify(entry));

export const settingsDocument: Single<Settings> = {
  name: "settings",
  format: SETTINGS,
  merge: mergeSettings,
  items: (settings) => ({
    settings: entriesOf(settings).filter((entry) => !entriesOf(DEFAULT_SETTINGS).includes(entry)),
  }),
};

export const recordsDocument: Single<Records> = {
  name: "records",
  format: RECORDS,
  merge: mergeRecords,
  items: (records) => ({
    results: resultsIn(records),
    highScores: records.highScores.map(({ id }) => id),
    replays: records.recent.map(({ id }) => id),
  }),
  isProgress: ({ recent }) => recent.length > 0,
};

export const memoryDocument: Single<Memory> = {
  name: "memory",
  format: MEMORY,
  merge: mergeMemory,
  items: (memory) => ({ memory: fleetsIn(memory) }),
};

export const campaignDocument: Single<Campaign> = {
  name: "campaign",
  format: CAMPAIGN,
  merge: mergeCampaigns,
  items: (campaign) => ({
    stars: campaign.flatMap(({ number, stars }) =>
      stars.flatMap((isWon, i) => (isWon ? `${number} ${i}` : [])),
    ),
  }),
};

export const medalsDocument: Single<readonly Award[]> = {
  name: "medals",
  format: MEDALS,
  merge: mergeAwards,
  items: (awards) => ({ medals: awards.map(({ medal }) => medal) }),
};

export const puzzlesDocument: Single<PuzzleRecords> = {
  name: "puzzles",
  format: PUZZLES,
  merge: mergePuzzles,
  // A day keeps its first name when it is solved, so that solving it doesn't count as losing it.
  items: ({ solved, started }) => ({ puzzles: [...solved, ...started].map(({ day }) => day) }),
  isProgress: ({ solved }) => solved.length > 0,
};

export const huntDocument: Single<Hunt> = {
  name: "hunt",
  format: HUNT,
  merge: mergeHunts,
  items: ({ chart, memory }) => ({
    answers: chart.map((_, i) => JSON.stringify(chart.slice(0, i + 1))),
    opponent: fleetsIn(memory),
  }),
  isProgress: ({ memory }) => memory.length > 0,
};

export const gameDocuments: Collection<Save> = {
  name: "game",
  format: SAVE,
  item: "games",
  idOf: ({ game }) => game.id,
  historyOf: ({ game }) => historyOf(game),
  // A game that has been finished since must not come back to life.
  isSpent: ({ game }, read) => !isUnderWay(game) || isRecorded(read(recordsDocument) ?? NO_RECORDS, game.id),
};

export const duelDocuments: Collection<DuelSave> = {
  name: "duel",
  format: DUEL,
  item: "duels",
  // Two tabs of one browser may be the two sides of one game.
  idOf: ({ id, isHost }) => `${id}.${isHost ? "host" : "guest"}`,
  historyOf: ({ transcript }) => transcript.join(),
};

export const challengeDocuments: Collection<ChallengeSave> = {
  name: "challenge",
  format: CHALLENGE,
  item: "challenges",
  idOf: ({ game }) => game.id,
  historyOf: ({ game }) => historyOf(game),
  isProgress: isWaiting,
};

/** That the player has been told that this browser may erase everything. It is true only here, so no file brings it. */
export const warnedDocument: Single<true> = {
  name: "warned",
  format: {
    what: "settings",
    version: 1,
    limit: 100,
    schema: v.pipe(
      v.object({ version: v.literal(1) }),
      v.transform((): true => true),
    ),
    write: () => ({}),
  },
  isLocal: true,
  merge: (ours) => ours,
  items: () => ({}),
};

/** The records come before the games, which are checked against them. */
export const DOCUMENTS: readonly DocumentType[] = [
  settingsDocument,
  recordsDocument,
  memoryDocument,
  campaignDocument,
  medalsDocument,
  puzzlesDocument,
  huntDocument,
  gameDocuments,
  duelDocuments,
  challengeDocuments,
  warnedDocument,
];
