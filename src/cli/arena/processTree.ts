import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  readonly session: number;
  /** With its time of starting, since a pid may be used again. */
  readonly identity: string;
}

/** A process that leads its own session, and all that it starts. */
export interface ProcessTree {
  readonly megabytes: (all: readonly ProcessEntry[]) => number;
  readonly kill: () => void;
}

/** The process may have gone by now, and that is no error. */
function unlessGone<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const readProc = (pid: number, file: string): string =>
  unlessGone(() => readFileSync(`/proc/${pid}/${file}`, "latin1")) ?? "";

/** Only Linux lists its processes cheaply. Elsewhere the list is empty. */
export function listProcesses(): readonly ProcessEntry[] {
  const names = process.platform === "linux" ? unlessGone(() => readdirSync("/proc")) : undefined;
  return (names ?? []).map(Number).flatMap((pid) => {
    const stat = pid > 0 && readProc(pid, "stat");
    if (!stat) return [];
    // The fields follow the program's name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { pid, parent: Number(fields[1]), session: Number(fields[3]), identity: `${pid} ${fields[19]}` };
  });
}

const megabytesOf = (pid: number): number =>
  Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0) / 1024;

export function killGroup(leader: number): void {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
  else unlessGone(() => process.kill(-leader, "SIGKILL"));
}

export function processTreeOf(leader: number): ProcessTree {
  // A child that has left the session is still known after its parent has gone.
  let known = new Set<string>();

  function members(all: readonly ProcessEntry[]): readonly number[] {
    const found = new Set(all.filter(({ session, identity }) => session === leader || known.has(identity)));
    for (const { pid } of found) for (const each of all) if (each.parent === pid) found.add(each);
    known = new Set([...found].map(({ identity }) => identity));
    return [...found].map(({ pid }) => pid);
  }

  return {
    megabytes: (all) => members(all).reduce((sum, pid) => sum + megabytesOf(pid), 0),
    kill() {
      const pids = members(listProcesses());
      killGroup(leader);
      for (const pid of pids) unlessGone(() => process.kill(pid, "SIGKILL"));
    },
  };
}
