// Finds the features in a stylesheet or a script that one of the oldest supported browsers lacks, by MDN's data.
import { createRequire } from "node:module";
import { find, parse, walk } from "css-tree";
import { OLDEST_BROWSERS } from "../../scripts/build/browsers";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios: "safari_ios" };

/** Prefixed support counts, since the build adds prefixes. */
const isIn = (version, { version_added: added, version_removed: removed, flags }) =>
  added &&
  !flags &&
  Number(added.replace("≤", "")) <= Number(version) &&
  !(Number(removed) <= Number(version));

const isTooNew = ({ __compat: { support } }) =>
  Object.entries(OLDEST_BROWSERS).some(
    ([browser, version]) =>
      ![support[MDN_NAMES[browser] ?? browser]].flat().some((each) => isIn(version, each)),
  );

const childrenOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const descendantsOf = (feature) =>
  childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child[1])]);

/** The names that are too new wherever they occur, for when it is not known which occurrence is meant. */
function alwaysTooNew(features) {
  const known = features.filter(([, feature]) => feature.__compat);
  const old = new Set(known.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(known.map(([name]) => name).filter((name) => !old.has(name)));
}

const lacks = (feature) => Boolean(feature?.__compat) && isTooNew(feature);

const NEW_FUNCTIONS = alwaysTooNew(descendantsOf(css.types));
const NEW_UNITS = alwaysTooNew(childrenOf(css.types.length));

export function tooNewInCss(text) {
  const found = new Set();
  const [onBackdrop, readByBackdrop] = [new Set(), []];
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    // What has a vendor's prefix is meant for that vendor alone.
    if (/^-(webkit|moz)-/.test(property ?? name)) return;
    const owner = this.declaration?.property;
    if (asksFor(this.atrule, property ?? owner)) return;
    if (type === "Declaration" && lacks(css.properties[property])) found.add(property);
    if (type === "Identifier" && lacks(css.properties[owner]?.[name])) found.add(`${owner}: ${name}`);
    if (type === "Function" && NEW_FUNCTIONS.has(name)) found.add(`${name}()`);
    if (type === "Dimension" && NEW_UNITS.has(unit)) found.add(unit);
    if (type.startsWith("Pseudo") && lacks(css.selectors[name])) found.add(`:${name}`);
    if (type === "Atrule" && lacks(css["at-rules"][name])) found.add(`@${name}`);
    if (type === "Feature" && lacks(css["at-rules"].media[name])) found.add(`(${name})`);
    // MDN's data has no entry by name for relative colours, or for a backdrop that inherits variables.
    if (type === "Identifier" && name === "from" && this.function) found.add(`${this.function.name}(from)`);
    if (type === "Declaration" && isBackdrop(this.rule)) onBackdrop.add(property);
    if (type === "Identifier" && name.startsWith("--") && isBackdrop(this.rule)) readByBackdrop.push(name);
  });
  if (readByBackdrop.some((name) => !onBackdrop.has(name))) found.add("var() in ::backdrop");
  return [...found];
}

const asksFor = (atrule, property) =>
  property && atrule?.name === "supports" && find(atrule.prelude, (node) => node.property === property);

const isBackdrop = (rule) => rule && find(rule.prelude, ({ name }) => name === "backdrop");

const GLOBALS = { ...api, ...javascript.builtins };
const NEW_MEMBERS = alwaysTooNew(Object.values(GLOBALS).flatMap(childrenOf));

/**
 * Goes by names, since there are no types here: new globals, their new static members, and methods of two words or
 * more that are new on everything that has them. A call behind `?.` is taken to allow for its absence.
 */
export function tooNewInScript(text) {
  const matches = (pattern) => [...text.matchAll(pattern)];
  return [
    ...matches(/\bnew ([A-Z]\w+)\(/g).filter(([, name]) => lacks(api[name] ?? javascript.builtins[name])),
    ...matches(/\b([A-Z]\w+|navigator|document)\.(\w+)\b(?!\?\.)/g).filter(([, owner, name]) => {
      const members = GLOBALS[owner[0].toUpperCase() + owner.slice(1)];
      return lacks(members?.[`${name}_static`] ?? members?.[name]);
    }),
    ...matches(/\.([a-z]+[A-Z]\w*)\(/g).filter(([, name]) => NEW_MEMBERS.has(name)),
    ...matches(/(?<![.\w])([a-z]+[A-Z]\w*)\(/g).filter(([, name]) => lacks(api.Window[name] ?? api[name])),
  ].map(([use]) => use);
}
