// Installs the dependencies unless they are all there. Plain JavaScript, since it runs before any is installed.
import { spawnSync } from "node:child_process";

// During a global install npm passes its own --global and --prefix down, so they are overruled here.
const HERE = "--include=dev --global=false --prefix=.";

/** On Windows npm is a batch file, which only a shell can start. */
const npm = (command, stdio) => spawnSync(`npm ${command} ${HERE}`, { shell: true, stdio }).status ?? 1;

if (npm("ls", "ignore") !== 0) process.exitCode = npm("ci --ignore-scripts", "inherit");
