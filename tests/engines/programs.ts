import { existsSync } from "node:fs";
import { onPath } from "../support/chromium";

export function findProgram(...names) {
  const path = names.flatMap(onPath).find(existsSync);
  if (!path) throw new Error(`These tests need ${names[0]}. .ci/run installs what is missing.`);
  return path;
}
