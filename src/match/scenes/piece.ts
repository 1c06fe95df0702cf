import { isHit, sizeOf } from "../../engine";
import type { Piece } from "../../platform/sound/MusicPlayer";
import { isPlacing, type MatchView, type View } from "../view";

/** The music that suits a view. The demo has none, and nor has anything that asks for thought. */
export function pieceFor({ mode, screen, match, settings }: View): Piece | undefined {
  if (settings.muted || settings.music === 0) return undefined;
  if (screen === "title" || (screen === "mode" && !mode?.isSilent)) return mode?.music ?? "theme";
  return screen === "match" && !match.result && !match.paused ? (mode?.music ?? "pulse") : undefined;
}

/** From 0 to 1: how much of the worse-off fleet has been hit. That is public, so the music gives nothing away. */
export function tensionIn(match: MatchView): number {
  if (isPlacing(match)) return 0;
  return Math.max(
    ...match.waters.map(({ shots, rules }) => shots.filter(isHit).length / sizeOf(rules.fleet)),
  );
}
