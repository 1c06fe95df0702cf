import { type Habit, type Memory, memoryOf, type Variant, variantKey } from "../../engine";
import type { BotPort } from "../model";

/** Gives the habits that a memory shows in one variant, or none until the bots have worked them out. */
export function createHabitsCache(
  study: BotPort["habits"],
  onProgress: () => void,
): (memory: Memory, variant: Variant) => readonly Habit[] {
  const known = new WeakMap<Memory, Map<string, readonly Habit[]>>();
  return (memory, variant) => {
    const [byVariant, key] = [known.get(memory) ?? new Map<string, readonly Habit[]>(), variantKey(variant)];
    const pastFleets = byVariant.has(key) ? [] : memoryOf(memory, variant);
    known.set(memory, byVariant.set(key, byVariant.get(key) ?? []));
    if (pastFleets.length > 0) {
      study(pastFleets).then(
        (habits) => {
          byVariant.set(key, habits);
          onProgress();
        },
        // Habits are only a remark, so the game goes on without them.
        () => undefined,
      );
    }
    return byVariant.get(key) ?? [];
  };
}
