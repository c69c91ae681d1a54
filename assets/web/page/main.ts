// Loads the game, and runs it: after each event, one frame.

import init, { Game } from "#game";
import * as elements from "./elements.ts";
import { listenForFiles, page } from "./host.ts";
import { connectWorkers } from "./jobs.ts";
import { listenToKeys, showKeyboard } from "./keys.ts";
import { listenToPointers, showButtons } from "./pointers.ts";
import { Screen } from "./screen.ts";
import { refreshLocks, wasPlaying } from "./storage.ts";

/** Gives the game an event, and then shows what it led to. */
export type Act = (event?: (game: Game) => void) => void;

const TOO_OLD =
  "This browser cannot run Beast, which needs WebAssembly. A recent Chrome, Edge, Firefox or Safari can.";
const NOT_LOADED = "Beast could not be loaded. Check the connection, and reload the page.";
const CRASHED = "Beast has stopped by a fault of its own. Reload the page to go on.";

function stop(words: string, error?: unknown) {
  console.error(error ?? words);
  elements.trouble.textContent = words;
  elements.progress.hidden = true;
  elements.cover.hidden = false;
}

async function download(): Promise<Blob> {
  const response = await fetch(MODULE_FILE);
  if (!response.ok || !response.body) throw new Error(`${MODULE_FILE}: ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      bytes += piece.length;
      elements.progress.value = bytes / MODULE_BYTES;
      output.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

function run(screen: Screen) {
  const fragment = () => location.hash.slice(1);
  const game = new Game(page, Math.random() * 2 ** 32, fragment(), wasPlaying.get());
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [hasCrashed, ownFragment] = [false, fragment()];

  const frame = () => {
    game.tick();
    if (!game.isBetweenScreens()) {
      showButtons(game.mode());
      showKeyboard(game.mode() === "text");
      screen.show(game);
      elements.cover.hidden = true;
      wasPlaying.set(game.isPlaying());
      // An address that the player has just changed is left for its own event.
      if (fragment() === ownFragment && game.fragment() !== ownFragment) {
        // From a room, the browser's Back then leads to the menu and not away from the game.
        const change = ownFragment ? "replaceState" : "pushState";
        history[change](null, "", game.fragment() ? `#${game.fragment()}` : page.site());
        ownFragment = fragment();
      }
    }
    clearTimeout(timer);
    const wait = game.wait();
    if (wait !== undefined) timer = setTimeout(act, Math.ceil(wait));
  };

  const act: Act = (event) => {
    if (hasCrashed) return;
    try {
      event?.(game);
      frame();
    } catch (error) {
      hasCrashed = true;
      // A reload must not lead straight back to the fault.
      wasPlaying.set(false);
      history.replaceState(null, "", page.site());
      stop(CRASHED, error);
    }
  };

  const hide = () => act((game) => game.hide());
  addEventListener("blur", hide);
  addEventListener("pagehide", hide);
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : act()));
  // The date may have changed meanwhile, or another tab may have stored something.
  addEventListener("focus", () => act());
  addEventListener("hashchange", () => {
    ownFragment = fragment();
    act((game) => game.go(ownFragment));
  });
  screen.onResize(() => act());
  listenToKeys(act);
  listenToPointers(act, screen);
  listenForFiles(act);
  return act;
}

async function start() {
  if (typeof WebAssembly !== "object" || typeof TransformStream !== "function") {
    return stop(TOO_OLD);
  }
  const compiling = download().then(async (file) => WebAssembly.compile(await file.arrayBuffer()));
  const screen = new Screen();
  const [module] = await Promise.all([compiling, refreshLocks()]);
  const onNews = connectWorkers(module);
  await init({ module_or_path: module });
  const act = run(screen);
  onNews(act);
  act();
  // Browsers allow it only over HTTPS and on localhost. Without it, the game needs a connection.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start().catch((error) =>
  stop(error instanceof WebAssembly.CompileError ? TOO_OLD : NOT_LOADED, error),
);
