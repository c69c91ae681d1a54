// Local storage, and locks among tabs. Where storage is turned off, even reading it throws.

const PREFIX = "beast:";

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export function storedPaths(prefix: string): string[] {
  const keys = attempt(() => Object.keys(localStorage), []);
  const own = keys.filter((key) => key.startsWith(PREFIX + prefix));
  return own.map((key) => key.slice(PREFIX.length));
}

export function stored(path: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + path), null) ?? undefined;
}

export function store(path: string, text: string | undefined): boolean {
  return attempt(() => {
    if (text === undefined) localStorage.removeItem(PREFIX + path);
    else localStorage.setItem(PREFIX + path, text);
    return true;
  }, false);
}

/** Whether a game was on screen, so that the next visit opens it again. */
export const wasPlaying = {
  get: () => stored("playing") !== undefined,
  set: (isPlaying: boolean) => store("playing", isPlaying ? "" : undefined),
};

const releases = new Map<string, () => void>();
let lockedElsewhere = new Set<string | undefined>();

/** The game cannot wait for an answer, so the locks are looked up whenever they may have changed. */
export async function refreshLocks() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const names = locks?.held?.map((lock) => lock.name?.slice(PREFIX.length));
  lockedElsewhere = new Set(names?.filter((name) => !releases.has(name ?? "")));
}

addEventListener("focus", refreshLocks);
addEventListener("storage", refreshLocks);

export function lock(name: string): boolean {
  if (lockedElsewhere.has(name)) return false;
  const released = new Promise<void>((release) => releases.set(name, release));
  navigator.locks?.request(PREFIX + name, () => released).catch(console.warn);
  return true;
}

export function unlock(name: string) {
  releases.get(name)?.();
  releases.delete(name);
}
