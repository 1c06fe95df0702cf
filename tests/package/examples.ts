import { readFileSync } from "node:fs";

const sections = readFileSync("docs/library.md", "utf8").replaceAll("\r", "").split(/^## /m);

/** Each JavaScript example of the library's page, with what its `// →` comments say that it prints. */
export const EXAMPLES = sections.flatMap((section) =>
  [...section.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => ({
    title: section.split("\n")[0],
    code,
    prints: [...code.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join(""),
  })),
);
