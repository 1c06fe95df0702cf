export const ACTIVITY_NAMES = ["assist", "puzzle"] as const;
export type ActivityName = (typeof ACTIVITY_NAMES)[number];

/** Which activity, and what of it, such as a puzzle's date. It is also the address. */
export interface Opening {
  readonly name: ActivityName;
  readonly detail?: string | undefined;
}
