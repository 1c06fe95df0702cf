import * as v from "valibot";
import { assign, setup } from "xstate";
import { opens } from "../../src/modes/mode";
import { catalogue } from "../../src/platform/words/catalogue";

// The smallest whole mode: it counts how often it has been opened.

const english = {
  title: "Tally",
  command: ["tally", "Count one more"],
  vocabulary: { verbs: { tally: "tally" }, objects: {} },
};
const translated = (title, verb) => async () => ({
  title,
  command: [verb, title],
  vocabulary: { verbs: { tally: verb }, objects: {} },
});
const words = catalogue({}, english, {
  de: translated("Zähler", "zähler"),
  ru: translated("Счётчик", "счётчик"),
  es: translated("Recuento", "recuento"),
});

const TALLY = {
  name: "tally",
  label: () => words.title,
  version: 1,
  limit: 10_000,
  schema: v.pipe(
    v.object({ version: v.literal(1), marks: v.array(v.number()) }),
    v.transform(({ marks }) => marks),
  ),
  write: (marks) => ({ marks }),
  initial: [],
  merge: (ours, theirs) => [...new Set([...ours, ...theirs])],
  items: (marks) => [[words.title, marks.map(String)]],
};

const machine = setup({}).createMachine({
  context: ({ input }) => input,
  entry: [
    assign({ marks: ({ context: { host } }) => [...host.store.read(TALLY), host.entropy()] }),
    ({ context: { host, marks } }) => host.store.write(TALLY, marks),
  ],
});

export const tally = {
  name: "tally",
  words,
  routes: ["tally"],
  verbs: { tally: opens("tally", { route: "tally" }) },
  entry: (store) => ({ place: "title", note: `${store.read(TALLY).length}`, emblems: [{ star: true }] }),
  documents: [TALLY],
  load: async () => ({
    code: { machine, view: ({ context }) => ({ address: "tally", count: context.marks.length }) },
  }),
  loadPage: async () => ({ page: {} }),
};
