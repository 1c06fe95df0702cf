import type { Host } from "../../match/model";
import { localToday } from "../../platform/date";
import { isBegun, PATROL_RECORDS, savesIn } from "./document";
import { encodeRace } from "./link";
import { type PatrolEnding, type PatrolView, type PortView, TO_PORT } from "./model";
import { isUsual, knownRefits, nextTry, openIn, type Place, usualChoice } from "./openings";
import { dayIn, type PatrolRecords, scoresAt } from "./records";
import type { Lesson, Result, SeaResult } from "./result";
import { SEAS } from "./rules";
import { t } from "./words";

// The part of a patrol's view that comes from storage.

function portOf({ store }: Host, records: PatrolRecords): PortView {
  const [day, saves] = [localToday(), savesIn(store).filter(isBegun)];
  const idle = nextTry(store, day).isFirst ? "fresh" : "done";
  return {
    ...openIn(store),
    ...usualChoice(store),
    daily: {
      day,
      opening: { route: "patrol", detail: day },
      state: saves.some((save) => save.day === day) ? "underWay" : idle,
      result: dayIn(records, day),
    },
    unfinished: saves.map(({ id, kind, day, grade, sea, score }) => ({
      opening: { route: "patrol", detail: id },
      kind,
      day,
      grade,
      sea,
      score,
    })),
  };
}

const markOf = (sea: SeaResult | undefined): string => {
  if (!sea?.isCleared) return sea ? "🟥" : "⬜";
  return sea.misses <= sea.par ? "🟩" : "🟨";
};

/** The lines name no square, refit or course. */
function shareOf(result: Result, name: string): PatrolEnding["share"] {
  const { seed, grade, vessel, tuning, isWon, seas, score, day, counts } = result;
  const rival = { name, isWon, tuning, scores: seas.map((sea) => sea.score) };
  return {
    lines: [
      day ? t.run.share.daily(day, counts) : t.run.share.title(grade),
      Array.from({ length: SEAS }, (_, i) => markOf(seas[i])).join(""),
      isWon ? t.run.share.won(score) : t.run.share.lost(seas.length, score),
    ],
    fragment: `#patrol=${encodeRace({ seed, grade, vessel, rival })}`,
  };
}

const lessonText = (lesson: Lesson): string =>
  (t.run.lesson[lesson.kind] as (lesson: Lesson) => string)(lesson);

function endingOf(host: Host, records: PatrolRecords, result: Result, isStudying: boolean): PatrolEnding {
  const scores = scoresAt(records, result.grade);
  const index = scores.findIndex(({ id }) => id === result.id);
  const initials = scores[index]?.initials ?? "";
  const lesson = isStudying ? undefined : result.lesson;
  return {
    result: { ...result, lesson },
    place: index < 0 ? undefined : index + 1,
    initials,
    lesson: lesson && lessonText(lesson),
    share: shareOf(result, host.settings().names[0] || initials),
  };
}

/** The plainest address that leads back here. */
function addressOf(host: Host, { run, isInPort, result }: Place): string {
  if (isInPort) return `patrol=${TO_PORT.detail}`;
  if (run.day && !result) return `patrol=${run.day}`;
  const usual = savesIn(host.store).find((save) => isUsual(host, save));
  return usual?.id === run.id ? "patrol" : `patrol=${run.id}`;
}

export function standingOf(
  host: Host,
  place: Place,
  isStudying: boolean,
): Pick<
  PatrolView,
  "address" | "kind" | "day" | "counts" | "isFirst" | "rival" | "records" | "port" | "ending"
> {
  const { kind, day, counts, rival } = place.run;
  const records = host.store.read(PATROL_RECORDS);
  return {
    kind,
    day,
    counts,
    rival,
    address: addressOf(host, place),
    isFirst: records.finished.length === 0,
    records: { ...records, found: knownRefits(records.found), wonWith: knownRefits(records.wonWith) },
    port: portOf(host, records),
    ending: place.result && endingOf(host, records, place.result, isStudying),
  };
}
