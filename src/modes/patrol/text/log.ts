import type { Person } from "../../../platform/words/person";
import type { RunView } from "../model";
import { type Action, type Entry, type Heard, isOver, REFITS, type Sea, type Tuning } from "../rules";
import { t } from "../words";
import { courseText, seaName } from "./course";
import { echoFacts } from "./facts";

const you = (): Person => ({ name: t.player.you, isYou: true });

const echoText = ({ isFar, distance }: Heard): string => (isFar ? t.lines.log.far : t.echo.line(distance));

const freeEchoText = (heard: Heard): string => `${t.lines.log.freeEcho(heard.square)} ${echoText(heard)}`;

const isMiss = ({ event }: Entry): boolean => event.kind === "shot" && event.answer.kind === "miss";

/** What happened, in the one line that no refit or trait adds to. */
export function entryText(entry: Entry, sea: Sea): string {
  const { event, heard, found } = entry;
  switch (event.kind) {
    case "shot":
      return heard && isMiss(entry) ? `${t.shot(you(), event)} ${echoText(heard)}` : t.shot(you(), event);
    case "launch": {
      const { launch, count = 0 } = event;
      return "edge" in launch
        ? t.launch[launch.weapon](you(), launch.edge, launch.line)
        : t.launch[launch.weapon](you(), launch.square, count);
    }
    case "plot":
      return t.lines.log.plot(event.plot, found?.ship);
    case "listen":
      return heard ? freeEchoText(heard) : "";
    case "cleared":
      return t.lines.log.cleared(sea.course.sea);
  }
}

/** What else an entry told, and what it came to. It may be empty. */
function detailText(entry: Entry): string {
  const { event, heard, counts, acted, before, after } = entry;
  const { log, fact } = t.lines;
  const hull = after.hull - before.hull;
  const heardFacts = heard ? echoFacts(heard) : [];
  const counted = counts.map(({ of, count }) => fact[of](count));
  // An instrument or a weapon speaks for itself.
  const named = [...new Set(acted)].filter((name) => !REFITS[name].instrument && !REFITS[name].weapon);
  const told = isMiss(entry) ? [...heardFacts, ...counted] : heard ? heardFacts : counted;
  const square = heard?.square ?? counts[0]?.square;
  return [
    event.kind === "shot" && event.isMine && log.mine,
    event.kind === "cleared" && event.underPar > 0 && log.underPar(event.underPar),
    heard && !isMiss(entry) && event.kind !== "listen" && freeEchoText(heard),
    square && told.length > 0 && fact.at(square, told.join(", ")),
    hull !== 0 && log.hull(hull > 0 ? `+${hull}` : `−${-hull}`, after.hull),
    after.score > before.score && log.score(after.score - before.score, after.score),
    after.multiplier !== before.multiplier && log.multiplier(after.multiplier),
    named.length > 0 && log.acted(named.map((name) => t.names.refit[name].name).join(", ")),
  ]
    .filter(Boolean)
    .join(" ");
}

function remark({ course: { flagship } }: Sea, occasion: "greeting" | "beaten" | "triumph"): string {
  const speaker = flagship === undefined ? undefined : t.names.flagships[flagship];
  return speaker ? t.lines.log.flagship(speaker.name, speaker[occasion]) : "";
}

export const seaLines = (sea: Sea, tuning: Tuning): readonly string[] =>
  [
    `${t.lines.log.sea(sea.course.sea, seaName(sea.course))} ${courseText(sea.course, tuning)}`,
    remark(sea, "greeting"),
    ...sea.log.flatMap((entry) => [
      entryText(entry, sea),
      detailText(entry),
      entry.event.kind === "cleared" ? remark(sea, "beaten") : "",
    ]),
  ].filter(Boolean);

function choiceText(action: Action): readonly string[] {
  const { log } = t.lines;
  if (action.type !== "take") return action.type === "skip" ? [log.skipped] : [];
  const took = log.took(t.names.refit[action.refit].name);
  return [action.drop ? `${took} ${log.dropped(t.names.refit[action.drop].name)}` : took];
}

export const endText = ({ stage, sea, tally }: RunView): string =>
  stage === "won" ? t.lines.log.won(tally.score) : t.lines.log.lost(sea.course.sea, tally.score);

/** The whole patrol, as far as the board has shown it. Later views only add lines. */
export function logLines(run: RunView): readonly string[] {
  const { past, sea, shown, actions, tuning } = run;
  const choices = actions.flatMap(choiceText);
  const isShown = shown.sea.log.length === sea.log.length;
  return [
    ...past.flatMap((each, i) => [...seaLines(each, tuning), choices[i]]),
    ...seaLines(shown.sea, tuning),
    isShown && choices[past.length],
    isShown && run.stage === "lost" && sea.log.at(-1)?.event.kind !== "cleared" && remark(sea, "triumph"),
    isShown && isOver(run) && endText(run),
  ].flatMap((line) => line || []);
}
