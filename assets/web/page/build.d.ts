// What site.js fills in.

declare const MODULE_FILE: string;
declare const MODULE_BYTES: number;
/** The worker's script is part of this one, so that a new version cannot take it away. */
declare const WORKER_SOURCE: string;
