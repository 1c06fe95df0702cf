import { adviser } from "./adviser";
import { campaign } from "./campaign";
import { challenge } from "./challenge";
import { friend } from "./friend";
import type { Mode } from "./mode";
import { puzzle } from "./puzzle";

/** In the order of their cards. */
export const MODES: readonly Mode[] = [campaign, puzzle, friend, challenge, adviser];
