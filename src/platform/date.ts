const DAY = 86_400_000;

const midnightOf = (date: string): Date => new Date(`${date}T00:00:00Z`);

/** Whether this is a day of the calendar, written as 2027-01-05. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && midnightOf(text).toJSON()?.startsWith(text) === true;

/** Days since 1970-01-01, in any time zone. */
export const dayNumber = (date: string): number => midnightOf(date).getTime() / DAY;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY).toISOString().slice(0, 10);

/** The date where the device is, at that moment. */
export const localDate = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const localToday = (): string => localDate(new Date());

/** From Sunday, which is 0. */
export const weekdayOf = (date: string): number => midnightOf(date).getUTCDay();
