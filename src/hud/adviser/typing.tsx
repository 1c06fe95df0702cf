import { accept } from "../../engine";
import { adviserIn } from "../../game";
import { afloatText, chartText, parse, readAssistCommand, readStatedAnswer, t } from "../../messages";
import type { ActivityPage } from "../activityPage";
import { CommandList } from "../match/CommandList";

/** What `battleship assist` takes, and a square besides. Any other command of the game is left to the game. */
export const readLine: ActivityPage["readLine"] = (line, view) => {
  const adviser = adviserIn(view);
  if (!adviser) return undefined;
  const { hunt, naming } = adviser;
  const command = readAssistCommand(line);
  if (command === "new") return accept({ type: "newHunt", rules: adviser.nextRules });
  if (command === "again") return accept({ type: "rematch" });
  if (command === "undo" || command === "quit") return accept({ type: command });
  if (command) return accept({ type: "show", what: command });
  // A ship's name alone is a sinking, except as the reply to "which ship was hit?".
  const reply = naming?.kind === "hit" ? readStatedAnswer(t.adviser.asHit(line), hunt.rules) : undefined;
  const stated = reply?.ok ? reply : readStatedAnswer(line, hunt.rules);
  if (stated.ok) return accept({ type: "answer", ...stated.value });
  const usual = parse(line, hunt.rules);
  if (!usual.ok) return /^\s*\p{L}\s*\d+\s*$/u.test(line) ? usual : stated;
  const [square, another] = usual.value.type === "fire" ? usual.value.squares : [];
  return square && !another ? accept({ type: "call", square }) : undefined;
};

export const sheet: NonNullable<ActivityPage["sheet"]> = (what, view) => {
  const hunt = adviserIn(view)?.hunt;
  if (!hunt || what === "rules") return undefined;
  const { chart, rules } = hunt;
  if (what === "help") return <CommandList commands={t.adviser.commands} />;
  if (what === "board") return <pre>{chartText(chart, rules)}</pre>;
  return (
    <p class="prose">{what === "ships" ? afloatText(chart, rules) : chart.map(t.adviser.heard).join(" ")}</p>
  );
};
