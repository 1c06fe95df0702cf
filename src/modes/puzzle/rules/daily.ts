import { dayNumber, isDate, weekdayOf } from "../../../platform/date";
import { type GradedPuzzle, generate, type Recipe } from "./generate";

const SMALL_FLEET = [3, 2, 2, 1, 1, 1];
const MIDDLE_FLEET = [4, 3, 2, 2, 1, 1, 1];
const LARGE_FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1];
const FULL_FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** From Sunday. A date's puzzle must never change: a new recipe may apply only from a date still to come. */
const WEEK: readonly Recipe[] = [
  { side: 10, fleet: FULL_FLEET, grade: "hard", steps: 3, mostGivens: 6 },
  { side: 6, fleet: SMALL_FLEET, grade: "easy", steps: 14, mostGivens: 3 },
  { side: 7, fleet: MIDDLE_FLEET, grade: "easy", steps: 19, mostGivens: 3 },
  { side: 8, fleet: MIDDLE_FLEET, grade: "medium", steps: 2, mostGivens: 3 },
  { side: 8, fleet: LARGE_FLEET, grade: "medium", steps: 3, mostGivens: 4 },
  { side: 9, fleet: LARGE_FLEET, grade: "medium", steps: 3, mostGivens: 5 },
  { side: 10, fleet: FULL_FLEET, grade: "hard", steps: 2, mostGivens: 6 },
];

/** The same for everyone, from a date such as 2027-01-05 alone. */
export function dailyPuzzle(date: string): GradedPuzzle {
  const recipe = isDate(date) && WEEK[weekdayOf(date)];
  if (!recipe) throw new RangeError(`Not a date: ${date}`);
  return generate(recipe, dayNumber(date));
}
