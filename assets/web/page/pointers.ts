// The mouse, and a touch screen's taps, swipes and buttons.

import { type Game, Pointer, Stroke } from "#game";
import { buttons, root, stage } from "./elements.ts";
import { raiseKeyboard } from "./keys.ts";
import type { Act } from "./main.ts";
import type { Screen } from "./screen.ts";

type Mode = ReturnType<Game["mode"]>;

/** How far a finger goes, in CSS pixels, before it has swiped or scrolled by a row. */
const SWIPE = 24;
const WHEEL_ROW = 40;

let mode: Mode | undefined;

export function showButtons(wanted: Mode) {
  if (mode === wanted) return;
  mode = wanted;
  for (const button of buttons) button.hidden = button.dataset.modes?.includes(mode) === false;
}

export function listenToPointers(act: Act, screen: Screen) {
  const { classList } = document.body;
  classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  root.addEventListener("touchend", () => classList.add("touch"));
  root.addEventListener("contextmenu", (event) => {
    if (mode === "drawing" || classList.contains("touch")) event.preventDefault();
  });
  // The field for typing keeps the focus.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  // A page in a frame gets no keys until it has the focus.
  root.addEventListener("click", () => window.focus());
  listenToStage(act, screen);
  for (const button of buttons) listenToButton(button, act);
}

function listenToStage(act: Act, screen: Screen) {
  const point = (event: MouseEvent, pointer: Pointer) =>
    act((game) => game.point(...screen.cellAt(event), pointer));
  /** The finger or the mouse that is down. `pad` is the way that it has swiped. */
  let touch: { from: PointerEvent; isDrawing: boolean; pad?: string | undefined } | undefined;

  const swipe = (pad?: string) => {
    const before = touch?.pad;
    if (!touch || pad === before) return;
    touch.pad = pad;
    if (before) act((game) => game.pad(before, Stroke.Up));
    if (pad) act((game) => game.pad(pad, Stroke.Down));
  };
  let isTap = false;

  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    stage.setPointerCapture(event.pointerId);
    touch = { from: event, isDrawing: mode === "drawing" };
    isTap = !touch.isDrawing;
    if (touch.isDrawing) point(event, event.button === 2 ? Pointer.PressRight : Pointer.Press);
  });

  stage.addEventListener("pointermove", (event) => {
    if (touch?.from.pointerId !== event.pointerId) return;
    if (touch.isDrawing) return point(event, Pointer.Drag);
    const [right, down] = [event.clientX - touch.from.clientX, event.clientY - touch.from.clientY];
    if (event.pointerType === "mouse" || Math.hypot(right, down) < SWIPE) return;
    [touch.from, isTap] = [event, false];
    const isAcross = Math.abs(right) > Math.abs(down);
    const [across, along] = [right > 0 ? "right" : "left", down > 0 ? "down" : "up"];
    // In a puzzle a swipe is one step, however it wanders. In the arcade it steers until lifted.
    if (mode === "arcade" || (mode === "game" && !touch.pad)) swipe(isAcross ? across : along);
    else if (mode !== "game" && !isAcross) {
      // The text follows the finger, as on any page.
      const scroll = down > 0 ? Pointer.ScrollUp : Pointer.ScrollDown;
      for (let rows = Math.abs(down) / SWIPE; rows >= 1; rows -= 1) point(event, scroll);
    }
  });

  stage.addEventListener("lostpointercapture", (event) => {
    if (touch?.from.pointerId !== event.pointerId) return;
    if (touch.isDrawing) point(event, Pointer.Release);
    swipe(undefined);
    touch = undefined;
  });

  // Browsers allow copying and sound as a finger lifts. A tap just after a swipe makes no click.
  stage.addEventListener("pointerup", (event) => {
    if (!isTap || touch?.from.pointerId !== event.pointerId || event.button !== 0) return;
    point(event, Pointer.Press);
    point(event, Pointer.Release);
  });
  stage.addEventListener("click", () => isTap && raiseKeyboard());

  let turned = 0;
  stage.addEventListener("wheel", (event) => {
    turned += event.ctrlKey ? 0 : event.deltaY;
    if (Math.abs(turned) < WHEEL_ROW) return;
    point(event, turned > 0 ? Pointer.ScrollDown : Pointer.ScrollUp);
    turned = 0;
  });
}

function listenToButton(button: HTMLButtonElement, act: Act) {
  const { pad } = button.dataset;
  const send = (stroke: Stroke) => pad && act((game) => game.pad(pad, stroke));
  const tap = () => [Stroke.Down, Stroke.Up].forEach(send);
  /** In the arcade a button is held. Elsewhere it acts as the finger lifts. */
  let isHeld = false;

  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    button.classList.add("down");
    isHeld = mode === "arcade";
    if (isHeld) send(Stroke.Down);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    button.addEventListener(end, () => {
      button.classList.remove("down");
      if (isHeld) send(Stroke.Up);
      else if (end === "pointerup") tap();
    });
  }
  // A tap just after a swipe makes no click, so only a screen reader's click is used.
  button.addEventListener("click", ({ detail }) => detail === 0 && tap());
}
