// Runs jobs off the page's thread. It is sent the game's module first, and then one job at a time.

import { initSync, runJob } from "#game";

/** A module's memory never shrinks, so a worker that has needed more than this is replaced. */
const MOST_BYTES_KEPT = 64 << 20;

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const { memory } = initSync({ module });
  self.onmessage = ({ data: job }: MessageEvent<Uint8Array>) => {
    runJob(job);
    postMessage(memory.buffer.byteLength > MOST_BYTES_KEPT ? "spent" : "reusable");
  };
};
