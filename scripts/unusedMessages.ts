/** Keys from the root of a catalogue. `ANY` stands for an index that is worked out as the code runs. */
type Path = readonly string[];

const ANY = "*";
const STEP = /\s*\??\.(\w+)|(?:\?\.)?\[(?:[^[\]]|\[[^\]]*\])*\]/g;
const NEW_NAME = /const (\w+|\{[^}]*\}) = $/;

/** Each name that `const words` or `const { a, b: c }` gives to a part of the catalogue. */
function namesGiven(pattern: string, path: Path): readonly (readonly [string, Path])[] {
  if (!pattern.startsWith("{")) return [[pattern, path]];
  return [...pattern.matchAll(/(\w+)(?:: (\w+))?/g)].map(([, key = "", name = key]) => [
    name,
    [...path, key],
  ]);
}

/** What the code reads through `name`, following the names given to its parts to the end of their function. */
function pathsRead(code: string, name: string, root: Path = []): readonly Path[] {
  const chain = new RegExp(`(?<!\\w|[^.]\\.|typeof )${name}\\b((?:${STEP.source})*)`, "g");
  return [...code.matchAll(chain)].flatMap(({ 0: text, 1: steps = "", index }) => {
    const path = [...root, ...[...steps.matchAll(STEP)].map(([, key]) => key ?? ANY)];
    const after = code.slice(index + text.length);
    const pattern = after.startsWith(";") && NEW_NAME.exec(code.slice(0, index))?.[1];
    if (!pattern) return path.length > 0 ? [path] : [];
    const scope = after.split("\n}", 1).join("");
    return namesGiven(pattern, path).flatMap(([alias, part]) => pathsRead(scope, alias, part));
  });
}

const isTable = (value: unknown): value is object => value?.constructor === Object;

const entriesOf = (value: unknown, path: Path = []): readonly Path[] =>
  isTable(value) ? Object.entries(value).flatMap(([key, part]) => entriesOf(part, [...path, key])) : [path];

/**
 * The entries of the catalogue called `name` that none of the sources reads. Passing a table on reads all of it.
 * Indexing one by a variable reads each key that the sources spell as a string or a property somewhere.
 */
export function unusedMessages(name: string, catalogue: object, sources: readonly string[]): string[] {
  const reads = sources.flatMap((code) => pathsRead(code, name));
  const spelt = new Set(sources.flatMap((code) => code.match(/(?<=")[\w-]+(?=")|\b\w+(?=\??:)/g) ?? []));
  const fits = (step: string, key: string | undefined): boolean =>
    key === undefined || step === key || (step === ANY && (spelt.has(key) || /\d$/.test(key)));
  return entriesOf(catalogue)
    .filter((entry) => !reads.some((read) => read.every((step, depth) => fits(step, entry[depth]))))
    .map((entry) => [name, ...entry].join("."));
}
