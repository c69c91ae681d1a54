// What the game asks of the page, and the ways in for text and files.

import type { Page } from "#game";
import { box, boxText, boxWords, chooser, paste } from "./elements.ts";
import { endJob, startJob } from "./jobs.ts";
import type { Act } from "./main.ts";
import { play } from "./sound.ts";
import { lock, store, stored, storedPaths, unlock } from "./storage.ts";

/** A little more than the game reads of any file, so that it is the game that refuses. */
const MOST_BYTES = 65 << 20;

/** For a browser that keeps its clipboard from the page. `then` gets the text as it is left. */
function showBox(words: string, text: string, then?: (text: string) => void) {
  boxWords.textContent = words;
  boxText.value = text;
  box.onclose = () => then?.(boxText.value);
  box.showModal();
  boxText.select();
}

export const page: Page = {
  site: () => location.href.replace(/#.*/s, "").replace(/\?.*/s, ""),
  secondsAheadOfUtc: () => -60 * new Date().getTimezoneOffset(),
  prefersLessMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  pickFile: () => chooser.click(),
  copy(text) {
    const show = () => showBox("This browser would not copy it. Copy it from here.", text);
    (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(show);
    return navigator.clipboard !== undefined;
  },
  download(name, contents) {
    const link = document.createElement("a");
    link.download = name;
    // With another type, a browser may add to the name's ending.
    const type = name.endsWith(".gif") ? "image/gif" : "application/octet-stream";
    link.href = URL.createObjectURL(new Blob([contents.slice()], { type }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
  play,
  storedPaths,
  stored,
  store,
  lock,
  unlock,
  startJob,
  endJob,
};

export function listenForFiles(act: Act) {
  const pasteText = (text: string) => text && act((game) => game.paste(text));
  const open = async (file: File) => {
    const contents = await file.slice(0, MOST_BYTES).arrayBuffer().catch(console.warn);
    if (contents) act((game) => game.openFile(file.name, new Uint8Array(contents)));
    else act((game) => game.report("That could not be read. Give one file, and not a folder."));
  };
  const take = (event: Event, given: DataTransfer | null) => {
    if (box.open || !given) return;
    event.preventDefault();
    if (given.files[0]) void open(given.files[0]);
    else pasteText(given.getData("text/plain"));
  };

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) void open(chooser.files[0]);
    chooser.value = "";
  });
  paste.addEventListener("click", () => {
    const ask = () => showBox("Paste a link, a code or a level here.", "", pasteText);
    (navigator.clipboard?.readText() ?? Promise.reject()).then(pasteText, ask);
  });
}
