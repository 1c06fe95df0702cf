import { adviser } from "./adviser";
import { campaign } from "./campaign";
import { challenge } from "./challenge";
import { friend } from "./friend";
import type { Mode } from "./mode";
import { patrol } from "./patrol";
import { puzzle } from "./puzzle";

/** In the order of their cards. */
export const MODES: readonly Mode[] = [patrol, campaign, puzzle, friend, challenge, adviser];
