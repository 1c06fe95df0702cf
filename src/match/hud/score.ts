import { botFaced } from "../model";
import { type Score, scoreOf } from "../records/score";
import type { MatchView } from "../view";

export function scoreIn({ players, rules, waters, result, practice }: MatchView): Score | undefined {
  const bot = practice ? undefined : botFaced(players);
  return bot && scoreOf(bot, rules, waters[1].shots, waters[0].shots, result);
}
