// Without WebGL, xterm.js rebuilds every row from the first that changed to the last. A turn changes
// the heading and the status line, so that is the whole screen, and takes several frames' time.

import type { Terminal } from "@xterm/xterm";

type Renderer = { renderRows(first: number, last: number): void };
type Insides = { _core: { _renderService: { _renderer: { value: Renderer } } } };

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds the moves of the cursor.
const MOVE = /\x1b\[(\d+);\d+H/g;

/** Has only the changed rows rebuilt. Returns the way to note what was written, or else a new size. */
export function rebuildOnlyChangedRows(terminal: Terminal) {
  const renderer = (terminal as unknown as Insides)._core._renderService._renderer.value;
  const renderRows = renderer.renderRows.bind(renderer);
  const changed = new Set<number>();
  let hasAllChanged = true;

  renderer.renderRows = () => {
    if (hasAllChanged || changed.size === 0) renderRows(0, terminal.rows - 1);
    else for (const row of changed) renderRows(row, row);
    changed.clear();
    hasAllChanged = false;
  };
  return (written?: string) => {
    hasAllChanged ||= written === undefined || written.includes("\x1b[2J");
    for (const [, row] of written?.matchAll(MOVE) ?? []) changed.add(Number(row) - 1);
  };
}
