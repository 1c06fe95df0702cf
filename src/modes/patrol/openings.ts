import { type Attempt, accept, branch, refuse } from "../../engine";
import type { Host, Refusal } from "../../match/model";
import type { Opening } from "../../platform/command";
import { addDays, isDate, localToday } from "../../platform/date";
import type { Store } from "../../platform/storage";
import { isBegun, originOf, PATROL_ID, PATROL_RECORDS, type PatrolSave, type Run, savesIn } from "./document";
import { topGradeIn } from "./finish";
import { decodeRace, type Race } from "./link";
import { type PatrolCommand, TO_PORT } from "./model";
import { dayIn, vesselsOpenedBy } from "./records";
import type { Result } from "./result";
import {
  coursesTo,
  firstCourse,
  GRADES,
  type Patrol,
  REFIT_NAMES,
  type Setup,
  sail,
  startPatrol,
  TUNING,
  VESSELS,
  type Vessel,
} from "./rules";
import { resume } from "./saves";
import { t } from "./words";

/** Where an opening leads. */
export interface Place {
  readonly run: Run;
  readonly isInPort: boolean;
  /** Set once the patrol is over. */
  readonly result: Result | undefined;
}

type Choice = Pick<Setup, "grade" | "vessel">;
type Found = Attempt<Place, Refusal>;

const DAILY: Choice = { grade: 1, vessel: "corvette" };
const MOST_DAYS_AHEAD = 366;
/** A daily patrol may be begun beside this many. */
const MOST_UNFINISHED = 6;

const underWay = (run: Run): Place => ({ run, isInPort: false, result: undefined });
const start = (setup: Omit<Setup, "tuning">): Patrol => startPatrol({ ...setup, tuning: TUNING });
const refused = (reason: string, text: string): Found => refuse({ reason, text });
const newId = ({ entropy }: Host): string => `run-${Date.now().toString(36)}${entropy().toString(36)}`;

/** Where nothing is saved, nothing could be opened by playing. */
export function openIn(store: Store): { readonly topGrade: number; readonly vessels: readonly Vessel[] } {
  const records = store.read(PATROL_RECORDS);
  return store.isLasting
    ? { topGrade: topGradeIn(records), vessels: vesselsOpenedBy(records.medals) }
    : { topGrade: GRADES, vessels: VESSELS };
}

/** The last patrol's grade and ship, as far as they are open. */
export function usualChoice(store: Store, last?: Choice): Choice {
  const { topGrade, vessels } = openIn(store);
  const { grade, vessel } =
    last ?? store.read(PATROL_RECORDS).recent.find(({ kind }) => kind === "free") ?? DAILY;
  return { grade: Math.min(grade, topGrade), vessel: vessels.includes(vessel) ? vessel : "corvette" };
}

function ownRun(host: Host, choice: Choice): Run {
  const isFree = host.seed === undefined;
  const patrol = start({ ...choice, seed: host.seed ?? host.entropy() });
  return {
    id: newId(host),
    kind: isFree ? "free" : "seeded",
    counts: isFree && host.store.isLasting,
    patrol,
  };
}

export const inPort = (host: Host): Place => ({
  ...underWay(ownRun(host, usualChoice(host.store))),
  isInPort: true,
});

/** An unfinished patrol is never dropped to make room. */
const ifRoom = (store: Store, run: Run): Found =>
  store.isLasting && savesIn(store).filter((save) => isBegun(save) && !save.day).length >= MOST_UNFINISHED
    ? refused("tooManyPatrols", t.run.tooMany(MOST_UNFINISHED))
    : accept(underWay(run));

export function newPatrol(
  host: Host,
  asked: Omit<Extract<PatrolCommand, { type: "newPatrol" }>, "type">,
  last?: Choice,
): Found {
  const [{ topGrade, vessels }, usual] = [openIn(host.store), usualChoice(host.store, last)];
  const { grade = usual.grade, vessel = usual.vessel } = asked;
  if (!Number.isInteger(grade) || grade < 1 || grade > GRADES)
    return refused("noSuchGrade", t.run.noSuchGrade(GRADES));
  if (grade > topGrade) return refused("gradeLocked", t.run.gradeLocked(grade));
  if (!vessels.includes(vessel)) return refused("vesselLocked", t.run.vesselLocked);
  return ifRoom(host.store, ownRun(host, { grade, vessel }));
}

function resumed(store: Store, isWanted: (save: PatrolSave) => boolean): Place | undefined {
  for (const save of savesIn(store).filter(isWanted)) {
    const run = resume(store, save);
    if (run) return underWay(run);
  }
  return undefined;
}

export const knownRefits = <Name extends string>(names: readonly Name[]): readonly Name[] =>
  names.filter((name) => REFIT_NAMES.some((known) => known === name));

/** A finished patrol has no log, so its `run` has only the last course and the final tally. */
function ended(stored: Result): Place {
  const result = { ...stored, refits: knownRefits(stored.refits) };
  const { seed, grade, vessel, refits, seas, isWon, score } = result;
  const { isHard = false, hull = 0, multiplier = 1 } = seas.at(-1) ?? {};
  const fitted = { ...start({ seed, grade, vessel }), refits, tally: { hull, score, multiplier } };
  const course = seas.length > 1 ? coursesTo(fitted, seas.length)[isHard ? 1 : 0] : firstCourse(fitted);
  const patrol: Patrol = { ...sail(fitted, course), stage: isWon ? "won" : "lost" };
  return { run: { ...originOf(result), patrol }, isInPort: false, result };
}

/** The patrol of this id as storage has it, under way or over. */
export function placeOfId(store: Store, id: string): Place | undefined {
  const result = store.read(PATROL_RECORDS).recent.find((each) => each.id === id);
  return result ? ended(result) : resumed(store, (save) => save.id === id);
}

/** Each try has the same id in every tab, so that there is only one first. */
export function nextTry(
  store: Store,
  day: string,
): { readonly id: string; readonly counts: boolean; readonly isFirst: boolean } {
  const records = store.read(PATROL_RECORDS);
  let tries = dayIn(records, day)?.tries ?? 0;
  while (records.finished.includes(`day-${day}-${tries}`)) tries++;
  return {
    id: `day-${day}-${tries}`,
    isFirst: tries === 0,
    counts: tries === 0 && day === localToday() && store.isLasting,
  };
}

function daily(store: Store, day: string): Found {
  if (!isDate(day)) return refused("badDate", t.run.badDate);
  if (day > addDays(localToday(), MOST_DAYS_AHEAD)) return refused("farDate", t.run.farDate);
  const { id, counts } = nextTry(store, day);
  return accept(
    resumed(store, (save) => save.day === day && isBegun(save)) ??
      underWay({
        id,
        kind: "daily",
        day,
        counts,
        patrol: start({ ...DAILY, seed: branch(0, "patrol", day) }),
      }),
  );
}

function race(host: Host, { rival, ...setup }: Race): Found {
  const isSame = (save: PatrolSave): boolean =>
    save.seed === setup.seed &&
    save.rival?.name === rival.name &&
    `${save.rival.scores}` === `${rival.scores}`;
  const place = resumed(host.store, isSame);
  return place
    ? accept(place)
    : ifRoom(host.store, { id: newId(host), kind: "race", rival, counts: false, patrol: start(setup) });
}

/** Whether the bare opening takes this save up. */
export const isUsual = ({ seed }: Host, save: PatrolSave): boolean =>
  seed === undefined ? isBegun(save) || save.kind === "free" : save.kind === "seeded" && save.seed === seed;

function usualPlace(host: Host): Found {
  const { store, seed } = host;
  const place = resumed(store, (save) => isUsual(host, save));
  if (place) return accept(place);
  const sailsAtOnce =
    seed !== undefined || !store.isLasting || store.read(PATROL_RECORDS).finished.length === 0;
  return sailsAtOnce ? newPatrol(host, {}, DAILY) : accept(inPort(host));
}

/** The detail is a date, a patrol's id, `port`, or a grade such as `grade-3`. */
export function placeOf({ route, detail }: Opening, host: Host): Found {
  if (route === "#patrol") {
    const read = decodeRace(detail ?? "");
    if (read.ok) return race(host, read.value);
    const fault = read.refusal;
    return refuse({ reason: "badPatrolLink", text: t.run.badLink[fault], fault, link: `${route}=${detail}` });
  }
  if (!detail) return usualPlace(host);
  if (detail === TO_PORT.detail) return accept(inPort(host));
  if (detail.startsWith("grade-")) return newPatrol(host, { grade: Number(detail.slice("grade-".length)) });
  if (!PATROL_ID.test(detail)) return daily(host.store, detail);
  const place = placeOfId(host.store, detail);
  return place ? accept(place) : usualPlace(host);
}

/** A daily patrol counts from its first shot: the date is looked at then, and giving up before it uses no try. */
export function afterMove(host: Host, run: Run, patrol: Patrol): Run {
  if (isBegun(run.patrol) || !run.day) return { ...run, patrol };
  return patrol.actions[0]?.type === "resign"
    ? { ...run, patrol, id: newId(host), counts: false }
    : { ...run, patrol, counts: nextTry(host.store, run.day).counts };
}
