import type { Habit, Memory } from "../../engine";
import type { BotPort } from "../model";

/** Gives the habits that a memory shows, or none until the bots have worked them out. */
export function createHabitsCache(
  study: BotPort["habits"],
  onProgress: () => void,
): (memory: Memory) => readonly Habit[] {
  const known = new WeakMap<Memory, readonly Habit[]>();
  return (memory) => {
    if (memory.length > 0 && !known.has(memory)) {
      known.set(memory, []);
      study(memory).then(
        (habits) => {
          known.set(memory, habits);
          onProgress();
        },
        // Habits are only a remark, so the game goes on without them.
        () => undefined,
      );
    }
    return known.get(memory) ?? [];
  };
}
