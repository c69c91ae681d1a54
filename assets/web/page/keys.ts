// The keyboard. Text is typed into a real field, so that a phone's keyboard and accents work.

import { Stroke } from "#game";
import { box, keyboard, typing } from "./elements.ts";
import type { Act } from "./main.ts";

/** The keys whose names differ from those in the settings. */
const NAMES: Record<string, string> = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Escape: "Esc",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Clear: "5",
};
const SAME_NAMES = /^(Enter|Tab|Backspace|Delete|Insert|Home|End|F[1-489])$/;
/** Something for Backspace to erase, since a phone's keyboard reports only changes. */
const FILLER = " ".repeat(64);

/** Nothing for a key that is left to the browser. */
function nameOf(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
  const isCharacter = [...key].length === 1;
  if (isCharacter && event.getModifierState("AltGraph")) return key;
  // Saving the page and opening another in its place are of no use here.
  if (ctrlKey && !altKey && !shiftKey && /^[os]$/.test(key)) return `Ctrl-${key}`;
  if (ctrlKey || altKey || metaKey || (shiftKey && key === "Insert")) return undefined;
  if (shiftKey && key === "Tab") return "Shift-Tab";
  return isCharacter || SAME_NAMES.test(key) ? key : NAMES[key];
}

let wantsText = false;
/** What the game has been told of the field. */
let typed = FILLER;

function clearField() {
  typing.value = typed = FILLER;
}

function focusField() {
  clearField();
  typing.focus({ preventScroll: true });
}

export function showKeyboard(isWanted: boolean) {
  if (isWanted === wantsText) return;
  wantsText = isWanted;
  if (isWanted) focusField();
  else typing.blur();
}

/** A phone brings its keyboard up only during a tap. */
export function raiseKeyboard() {
  if (!wantsText) return;
  typing.blur();
  focusField();
}

export function listenToKeys(act: Act) {
  // Shift may rename a key while it is down.
  const held = new Map<string, string>();

  addEventListener("keydown", (event) => {
    const name = box.open || event.isComposing ? undefined : nameOf(event);
    const isForField = event.target === typing && [...(name ?? "")].length === 1;
    if (!name || isForField) return;
    event.preventDefault();
    held.set(event.code, name);
    clearField();
    act((game) => game.key(name, event.repeat ? Stroke.Repeat : Stroke.Down));
  });

  addEventListener("keyup", ({ code }) => {
    const name = held.get(code);
    held.delete(code);
    if (name) act((game) => game.key(name, Stroke.Up));
  });

  // A phone's keyboard may rewrite a whole word, so only the difference is sent.
  typing.addEventListener("input", () => {
    const [before, after] = [[...typed], [...typing.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    typed = typing.value;
    const names = [...before.slice(same).map(() => "Backspace"), ...after.slice(same)];
    act((game) => {
      for (const name of names) game.key(name, Stroke.Down);
    });
    if (!typed) clearField();
  });

  keyboard.addEventListener("click", raiseKeyboard);
}
