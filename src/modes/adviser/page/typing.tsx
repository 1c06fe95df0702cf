import { accept } from "../../../engine";
import type { ModePage } from "../../../match/hud/context";
import { CommandList } from "../../../match/hud/HelpLists";
import { afloatText, chartText } from "../../../match/text";
import { readAssistCommand, readEcho, readStatedAnswer } from "../readLine";
import { adviserIn } from "../view";
import { t } from "../words";

/** What `battleship assist` takes, and a square besides. Any other command of the game is left to the game. */
export const readLine: NonNullable<ModePage["readLine"]> = (line, view, reader) => {
  const adviser = adviserIn(view);
  if (!adviser) return undefined;
  const { game, question } = adviser;
  const command = readAssistCommand(line);
  if (command === "new") return accept({ type: "newTableGame", rules: adviser.nextRules });
  if (command === "again") return accept({ type: "rematch" });
  if (command === "undo" || command === "quit") return accept({ type: command });
  if (command) return accept({ type: "show", what: command });
  // A ship's name alone is a sinking, except as the reply to "which ship was hit?".
  const reply = question?.kind === "hit" ? readStatedAnswer(t.adviser.asHit(line), game.rules) : undefined;
  // Likewise "echo 3" calls E3, except as the reply to "what is the echo?".
  const echo = question?.kind === "miss" ? readEcho(line, game.rules) : undefined;
  const stated = echo ?? (reply?.ok ? reply : readStatedAnswer(line, game.rules));
  if (stated.ok) return accept({ type: "answer", ...stated.value });
  const usual = reader.parse(line, game.rules);
  if (!usual.ok) return /^\s*\p{L}\s*\d+\s*$/u.test(line) ? usual : stated;
  const [square, another] = usual.value.type === "fire" ? usual.value.squares : [];
  return square && !another ? accept({ type: "call", square }) : undefined;
};

export const sheet: NonNullable<ModePage["sheet"]> = (what, view) => {
  const game = adviserIn(view)?.game;
  if (!game || what === "rules") return undefined;
  const { chart, rules } = game;
  if (what === "help") return <CommandList commands={t.adviser.commands} />;
  if (what === "board") return <pre>{chartText(chart, rules)}</pre>;
  return (
    <p class="prose">{what === "ships" ? afloatText(chart, rules) : chart.map(t.adviser.heard).join(" ")}</p>
  );
};
