import type { ModePage } from "../../../match/hud/context";
import { rippleMs } from "../../../platform/board/ripple";
import { STINGERS } from "../../../platform/sound/music";
import { delayed, echoVoices, SOUNDS } from "../../../platform/sound/voices";
import { isTableGameOver } from "../tableGame";
import { adviserIn } from "../view";

/** Each new answer sounds as it does in a battle. Opening a stored game, or bringing one back, is silent. */
export const sounds: NonNullable<ModePage["sounds"]> = (before, view) => {
  const [old, game] = [adviserIn(before)?.game, adviserIn(view)?.game];
  const answer = old && game?.games === old.games ? game.chart[old.chart.length]?.answer : undefined;
  if (!game || !answer) return { effects: [], music: [] };
  const echo = answer.kind === "miss" ? answer.echo : undefined;
  return {
    effects: [
      ...SOUNDS[answer.kind],
      ...(echo ? echoVoices(echo, (steps) => rippleMs(steps, echo, false) / 1000) : []),
    ],
    music: isTableGameOver(game) ? delayed(STINGERS.victory, 0.8) : [],
  };
};
