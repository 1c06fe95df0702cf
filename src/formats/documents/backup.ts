import * as v from "valibot";
import { type Attempt, accept, refuse } from "../../engine";
import {
  type ChallengeSave,
  type DuelSave,
  type Hunt,
  type ImportOutcome,
  MAX_BACKUP_LENGTH,
  NO_PUZZLES,
  type Profile,
  type Settings,
} from "../../game/model";
import { CAMPAIGN } from "./campaign";
import { CHALLENGE } from "./challenge";
import { DUEL } from "./duel";
import { documentOf, type Format, parseJson, readDocument } from "./format";
import { HUNT } from "./hunt";
import { MEDALS } from "./medals";
import { MEMORY } from "./memory";
import { PUZZLES } from "./puzzles";
import { RECORDS } from "./records";
import { SAVE, type Save } from "./save";
import { SETTINGS } from "./settings";

/** Everything that the game stores. */
export interface Backup extends Profile {
  readonly settings: Settings;
  readonly games: readonly Save[];
  readonly duels: readonly DuelSave[];
  readonly challenges: readonly ChallengeSave[];
  readonly hunt?: Hunt | undefined;
}

const KIND = "battleship backup";
const VERSION = 4;
const MOST_GAMES = 50;

const HeadSchema = v.looseObject({ kind: v.literal(KIND), version: v.number() });
const ListSchema = v.pipe(v.array(v.unknown()), v.maxLength(MOST_GAMES));

/** Each part is a whole document with a version of its own, so a backup opens wherever its parts do. */
export function encodeBackup({
  settings,
  records,
  memory,
  campaign,
  medals,
  puzzles,
  games,
  duels,
  challenges,
  hunt,
}: Backup): string {
  return JSON.stringify({
    kind: KIND,
    version: VERSION,
    settings: documentOf(SETTINGS, settings),
    records: documentOf(RECORDS, records),
    memory: documentOf(MEMORY, memory),
    campaign: documentOf(CAMPAIGN, campaign),
    medals: documentOf(MEDALS, medals),
    puzzles: documentOf(PUZZLES, puzzles),
    games: games.slice(0, MOST_GAMES).map((save) => documentOf(SAVE, save)),
    challenges: challenges.map((save) => documentOf(CHALLENGE, save)),
    duels: duels.map((save) => documentOf(DUEL, save)),
    hunt: hunt && documentOf(HUNT, hunt),
  });
}

function readList<T>(format: Format<T>, list: unknown): Attempt<readonly T[], ImportOutcome> {
  if (!v.is(ListSchema, list)) return refuse("damaged");
  const items = list.map((item) => readDocument(format, item));
  return items.find((item) => !item.ok) ?? accept(items.flatMap((item) => (item.ok ? [item.value] : [])));
}

/** All of it or none: one bad part refuses the file. */
export function decodeBackup(text: string): Attempt<Backup, ImportOutcome> {
  if (text.length > MAX_BACKUP_LENGTH) return refuse("oversized");
  const file = parseJson(text.trim());
  if (!v.is(HeadSchema, file)) return refuse(text.includes(KIND) ? "damaged" : "notBackup");
  if (file.version > VERSION) return refuse("newer");
  const settings = readDocument(SETTINGS, file.settings);
  if (!settings.ok) return settings;
  const records = readDocument(RECORDS, file.records);
  if (!records.ok) return records;
  const memory = readDocument(MEMORY, file.memory);
  if (!memory.ok) return memory;
  // Version 1 has no campaign.
  const campaign = file.version === 1 ? accept([]) : readDocument(CAMPAIGN, file.campaign);
  if (!campaign.ok) return campaign;
  // Medals came with version 3.
  const medals = file.version < 3 ? accept([]) : readDocument(MEDALS, file.medals);
  if (!medals.ok) return medals;
  // Puzzles came with version 4.
  const puzzles = file.version < 4 ? accept(NO_PUZZLES) : readDocument(PUZZLES, file.puzzles);
  if (!puzzles.ok) return puzzles;
  const games = readList(SAVE, file.games);
  if (!games.ok) return games;
  const duels = readList(DUEL, file.duels);
  if (!duels.ok) return duels;
  const challenges = readList(CHALLENGE, file.challenges ?? []);
  if (!challenges.ok) return challenges;
  const hunt = file.hunt === undefined ? accept(undefined) : readDocument(HUNT, file.hunt);
  if (!hunt.ok) return hunt;
  return accept({
    hunt: hunt.value,
    settings: settings.value,
    records: records.value,
    memory: memory.value,
    campaign: campaign.value,
    medals: medals.value,
    puzzles: puzzles.value,
    games: games.value,
    duels: duels.value,
    challenges: challenges.value,
  });
}
