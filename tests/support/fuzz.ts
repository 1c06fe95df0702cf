import fc from "fast-check";

// FUZZ_RUNS=100000 makes a long run of it.
const numRuns = Number(process.env.FUZZ_RUNS ?? 100);

export const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { numRuns });

export const noise = fc.string({ unit: "binary", maxLength: 40 });

export const soup = (words, joints) =>
  fc
    .array(
      fc.tuple(
        fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...words) }, { weight: 1, arbitrary: noise }),
        fc.constantFrom(...joints),
      ),
      { maxLength: 6 },
    )
    .map((parts) => parts.flat().join(""));

/** A list with a few of its items replaced, dropped or added. */
export const edited = (items, item) =>
  fc
    .array(fc.tuple(fc.nat(items.length), fc.nat(2), fc.array(item, { maxLength: 2 })), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => edits.reduce((list, [at, cut, put]) => list.toSpliced(at, cut, ...put), items));

/** JSON with a few of its tokens changed, mostly to others of its own. */
export function editedJson(text) {
  const tokens = text.match(/"(?:[^"\\]|\\.)*"|[\w.]+|\S/g);
  const values = [
    ...new Set(tokens.filter((token) => /\w/.test(token))),
    "null",
    "-1",
    "1e99",
    "[]",
    "{}",
    '"__proto__"',
  ];
  const swap = fc.tuple(fc.nat(tokens.length - 1), fc.constantFrom(...values));
  const swapped = fc
    .array(swap, { maxLength: 3 })
    .map((swaps) =>
      swaps.reduce((list, [at, value]) => (/\w/.test(list[at]) ? list.with(at, value) : list), tokens),
    );
  return fc.oneof(swapped, edited(tokens, noise)).map((list) => list.join(""));
}
