import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type AnyStateMachine, type AnyStateNode, type AnyTransitionDefinition, StateMachine } from "xstate";
import { gameMachine } from "../src/match/machine/gameMachine";
import { matchMachine } from "../src/match/machine/matchMachine";
import { appMachine } from "../src/shell/machine/appMachine";

const modeFiles = readdirSync("src/modes", { recursive: true, encoding: "utf8" })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => /machine\.ts$/i.test(name))
  .toSorted();
const modules: readonly object[] = await Promise.all(
  modeFiles.map((name) => import(/* @vite-ignore */ pathToFileURL(`src/modes/${name}`).href)),
);

export const MACHINES: readonly AnyStateMachine[] = [
  matchMachine,
  gameMachine,
  appMachine,
  ...modules.flatMap((module) => Object.values(module)).filter((value) => value instanceof StateMachine),
];

const childrenOf = (node: AnyStateNode): readonly AnyStateNode[] => Object.values(node.states);
export const nodesIn = (node: AnyStateNode): readonly AnyStateNode[] => [
  node,
  ...childrenOf(node).flatMap(nodesIn),
];

const idOf = ({ machine, path }: AnyStateNode): string => [machine.id, ...path].join("_");

/** A guard made with `and` or `not` holds its parts in `guards`. */
function guardName(guard: unknown): string {
  const { type, name, guards } = Object(guard) as { type?: string; name?: string; guards?: unknown[] };
  if (!guards) return type ?? String(guard);
  return guards.length === 1 && name === "not"
    ? `not ${guardName(guards[0])}`
    : guards.map(guardName).join(" and ");
}

function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const event = eventType
    .replace(/^xstate\.after\.(\w+).*/, "after $1")
    .replace(/^xstate\.(done|error)\..*/, "on $1");
  return [event, guard && `[${guardName(guard)}]`].filter(Boolean).join(" ");
}

function arrowsFrom(node: AnyStateNode): readonly string[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])].flatMap((transition) =>
    (transition.target ?? []).map((target) =>
      [`${idOf(node)} --> ${idOf(target)}`, labelOf(transition)].filter(Boolean).join(": "),
    ),
  );
}

function boxOf(node: AnyStateNode): readonly string[] {
  const actors = node.invoke.map(({ src }) => ` (invokes ${src})`).join("");
  const title = `state "${node.key}${node.type === "parallel" ? " (parallel)" : ""}${actors}" as ${idOf(node)}`;
  if (childrenOf(node).length === 0) return [title];
  const initial =
    node.type === "compound" ? node.initial.target.map((first) => `[*] --> ${idOf(first)}`) : [];
  return [`${title} {`, ...[...initial, ...childrenOf(node).flatMap(boxOf)].map((line) => `  ${line}`), "}"];
}

function sectionOf({ id, root }: AnyStateMachine): string {
  const lines = [...boxOf(root), ...nodesIn(root).flatMap(arrowsFrom)].map((line) => `  ${line}`);
  return [`## The ${id} machine`, "", "```mermaid", "stateDiagram-v2", ...lines, "```", ""].join("\n");
}

export const STATECHART_PAGE = `# Statecharts

\`npm run statecharts\` writes this page from the machines. An arrow names its event and, in brackets, its guard; one
with no event is taken at once. Events that change no state are left out.

${MACHINES.map(sectionOf).join("\n")}`;
