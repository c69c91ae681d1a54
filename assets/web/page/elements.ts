// The parts of index.html that the script works with.

function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}`);
  return element;
}

export const root = find("game", HTMLElement);
export const stage = find("stage", HTMLElement);
export const terminal = find("terminal", HTMLElement);
export const text = find("text", HTMLElement);
export const narration = find("narration", HTMLElement);
export const typing = find("typing", HTMLInputElement);
export const chooser = find("chooser", HTMLInputElement);
export const paste = find("paste", HTMLButtonElement);
export const keyboard = find("keyboard", HTMLButtonElement);
export const cover = find("cover", HTMLElement);
export const progress = find("progress", HTMLProgressElement);
export const trouble = find("trouble", HTMLElement);
export const box = find("box", HTMLDialogElement);
export const boxWords = find("box-words", HTMLElement);
export const boxText = find("box-text", HTMLTextAreaElement);
export const buttons = [...root.querySelectorAll("button")];
