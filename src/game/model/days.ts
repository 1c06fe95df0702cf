/** A date on the player's own calendar, as "2027-01-05". Days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Days are reckoned in UTC, where no clock change makes one longer than another. */
export const startOf = (day: Day): Date => new Date(`${day}T00:00Z`);

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? startOf(text).getTime() : NaN;
  return !Number.isNaN(time) && dayAt(time) === text;
}

export const addDays = (day: Day, days: number): Day => dayAt(startOf(day).getTime() + days * DAY_MS);

export function localToday(): Day {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}
