/** Remembers what a pure function gave for the last few keys. */
export function cached<Input, Output>(
  keyOf: (input: Input) => string,
  make: (input: Input) => Output,
  most = 16,
): (input: Input) => Output {
  const known = new Map<string, Output>();
  return (input) => {
    const key = keyOf(input);
    if (known.has(key)) return known.get(key) as Output;
    const output = make(input);
    if (known.size >= most) known.clear();
    known.set(key, output);
    return output;
  };
}
