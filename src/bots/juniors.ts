import { cadet } from "./cadet";
import { captain } from "./captain";
import { lieutenant } from "./lieutenant";
import { type ArmedBot, armed } from "./weapons/armed";
import { cadetTactics, captainTactics, lieutenantTactics } from "./weapons/juniors";

/** The bots below the Admiral. They need no odds, so they are small and quick enough for the page's own thread. */
export const JUNIORS = {
  cadet: armed(cadet, cadetTactics),
  lieutenant: armed(lieutenant, lieutenantTactics),
  captain: armed(captain, captainTactics),
} satisfies Record<string, ArmedBot>;
