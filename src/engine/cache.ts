/** Remembers what a pure function gave for the last few keys. */
export function cached<Input, Output>(
  keyOf: (input: Input) => string,
  make: (input: Input) => Output,
  most = 16,
): (input: Input) => Output {
  const known = new Map<string, Output>();
  return (input) => {
    const key = keyOf(input);
    const output = known.get(key) ?? make(input);
    if (known.size >= most && !known.has(key)) known.clear();
    known.set(key, output);
    return output;
  };
}
