export type Listener<T> = (value: T) => void;

export interface Channel<T> {
  readonly tell: Listener<T>;
  /** Returns the way to stop listening. */
  readonly listen: (listener: Listener<T>) => () => void;
}

export function createChannel<T>(): Channel<T> {
  const listeners = new Set<Listener<T>>();
  return {
    tell(value) {
      for (const listener of listeners) listener(value);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
