// Starts a thread whose script is TypeScript, since a thread does not inherit tsx from its parent.
import { workerData } from "node:worker_threads";
import { register } from "tsx/esm/api";

register();
await import(workerData);
