const MAX_MESSAGES_A_SECOND = 500;
export const PING_MS = 1000;

/** What has arrived on one connection. Times are in milliseconds. */
export interface Traffic {
  /** The time up to which the other side's regular pings have arrived. */
  readonly pingedUntil: number;
  readonly second: number;
  /** Messages in that second, apart from regular pings. */
  readonly count: number;
}

export const noTraffic = (now: number): Traffic => ({ pingedUntil: now, second: 0, count: 0 });

/** A page that was frozen gets all its pings at once, so one for each second that has passed is free. */
export function withMessage(traffic: Traffic, now: number, isPing: boolean): Traffic {
  if (isPing && traffic.pingedUntil < now) return { ...traffic, pingedUntil: traffic.pingedUntil + PING_MS };
  const second = Math.floor(now / 1000);
  return { ...traffic, second, count: second === traffic.second ? traffic.count + 1 : 1 };
}

export const isFlood = ({ count }: Traffic): boolean => count > MAX_MESSAGES_A_SECOND;
