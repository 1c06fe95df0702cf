import type { Command } from "../../platform/command";
import type { Notice } from "../../platform/notice";
import type { Settings } from "../../platform/settings/settings";
import type { Store } from "../../platform/storage";
import type { BotPort } from "./ports";
import type { Refusal } from "./refusal";

/** What the app gives to every machine that it runs. */
export interface Host {
  readonly store: Store;
  readonly bots: BotPort;
  /** A fresh, unpredictable seed. */
  readonly entropy: () => number;
  /** Fixes all chance, if given. */
  readonly seed: number | undefined;
  /** The page's query, which a save keeps so that the same address finds it again. */
  readonly address: string;
  /** Whether the address set a variant or a rule. */
  readonly areRulesGiven: boolean;
  readonly settings: () => Settings;
  readonly isHidden: () => boolean;
  /** Whether some mode opens by this route. */
  readonly hasRoute: (route: string) => boolean;
  readonly refuse: (refusal: Refusal) => void;
  readonly notify: (notice: Notice) => void;
  /** Asks for something as the player would, such as `quit`. */
  readonly send: (command: Command) => void;
}

/** For a machine whose child has thrown. What was saved is still there, so the player goes to the title. */
export function reportFailure(host: Host): void {
  host.notify({ kind: "matchFailed" });
  host.send({ type: "quit" });
}
