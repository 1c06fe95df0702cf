/** A stand-in for localStorage that can be filled up. */
export function memoryStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException("No room", "QuotaExceededError");
      items.set(key, text);
    },
  };
}
