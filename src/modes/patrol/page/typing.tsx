import type { ModePage } from "../../../match/hud/context";
import { CommandList } from "../../../match/hud/HelpLists";
import { patrolIn } from "../model";
import { readPatrolLine } from "../readLine";
import { answerText } from "../text/answer";
import { cellNamer } from "../text/facts";
import { logLines } from "../text/log";
import { t } from "../words";

/** A patrol in words: what is typed, the replies, the log and the squares' names. */
export const typing: ModePage = {
  readLine(line, view, reader) {
    const patrol = patrolIn(view);
    return patrol && readPatrolLine(line, patrol.run, reader);
  },
  sheet(what, view) {
    const patrol = patrolIn(view);
    if (!patrol || what === "help") return <CommandList commands={t.lines.commands} />;
    const text = answerText(what, patrol);
    return what === "board" ? <pre>{text}</pre> : <p class="prose">{text}</p>;
  },
  sheetTitle: (what) => (what === "ships" ? t.lines.status.title : undefined),
  log(view) {
    const patrol = patrolIn(view);
    return patrol && patrol.screen !== "port" ? logLines(patrol.run) : [];
  },
  cellNamer(waters, view) {
    const patrol = patrolIn(view);
    return patrol && cellNamer(patrol.run.shown.sea, waters);
  },
};
