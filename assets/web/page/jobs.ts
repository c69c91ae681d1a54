// A worker for each job. One is kept ready, so that a job starts at once.

import { hearOfJob } from "#game";
import type { Act } from "./main.ts";

const SCRIPT = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const FAILED = "A search has failed, perhaps for lack of memory. Go back, and try again.";

const running = new Map<number, Worker>();
let module: WebAssembly.Module;
let ready: Worker | undefined;
let act: Act | undefined;

function newWorker(): Worker {
  const worker = new Worker(SCRIPT);
  worker.postMessage(module);
  return worker;
}

/** Returns the way to name who hears of the jobs, since the game may start one as it is made. */
export function connectWorkers(compiled: WebAssembly.Module) {
  module = compiled;
  ready = newWorker();
  return (listener: Act) => {
    act = listener;
  };
}

export function startJob(id: number, job: Uint8Array) {
  const worker = ready ?? newWorker();
  ready = undefined;
  running.set(id, worker);
  worker.onmessage = ({ data }: MessageEvent<Uint8Array | "reusable" | "spent">) => {
    if (data instanceof Uint8Array) return act?.(() => hearOfJob(id, data));
    if (data === "reusable" && !ready && running.delete(id)) ready = worker;
    else endJob(id);
  };
  worker.onerror = () => {
    endJob(id);
    act?.((game) => game.report(FAILED));
  };
  worker.postMessage(job, [job.buffer]);
}

export function endJob(id: number) {
  running.get(id)?.terminate();
  running.delete(id);
  ready ??= newWorker();
}
