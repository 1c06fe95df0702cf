import type { Chart, Fleet, Square } from "../engine";
import type { BotName } from "./players";

interface BotRequest {
  readonly bot: BotName;
  /** A stream of its own for this one decision. */
  readonly seed: number;
}

/** No request has a field that could carry the opponent's fleet. */
export interface BotPort {
  readonly hide: (request: BotRequest) => Promise<Fleet>;
  readonly aim: (request: BotRequest & { readonly chart: Chart }) => Promise<readonly Square[]>;
}

export interface Ports {
  readonly bots: BotPort;
  /** A fresh, unpredictable seed. */
  readonly entropy: () => number;
}
