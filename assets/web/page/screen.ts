// The grid of characters: its size for this window, and drawing into it with xterm.js.

import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import type { Game } from "#game";
import * as elements from "./elements.ts";
import { rebuildOnlyChangedRows } from "./rows.ts";

const FONT = getComputedStyle(document.documentElement).fontFamily;
/** No cursor, and no wrapping at the end of a row. */
const MODES = "\x1b[?25l\x1b[?7l";
/** In an upright window that is narrower than this, the map decides the size of a cell. */
const NARROW = 640;
const NARROW_COLUMNS = { fewest: 38, usual: 42, forEditor: 50, most: 84 };

/** The 16 colours, to go with those of the sprites. */
const COLOURS = {
  black: "#000000",
  red: "#e5484d",
  green: "#3fae62",
  yellow: "#e0a800",
  blue: "#4f6ef2",
  magenta: "#b457d6",
  cyan: "#22b3dd",
  white: "#c3c7d4",
  brightBlack: "#7d8294",
  brightRed: "#ff5f56",
  brightGreen: "#63d983",
  brightYellow: "#ffe93d",
  brightBlue: "#86a2ff",
  brightMagenta: "#f05cff",
  brightCyan: "#45e8ff",
  brightWhite: "#ffffff",
};

/** The width of a cell in CSS pixels. It is twice as high, so that tiles are square. */
function cellWidth(width: number, height: number, game: Game): number {
  const fitting = (columns: number, rows: number) => Math.min(width / columns, height / rows / 2);
  if (width < NARROW && !document.body.classList.contains("sideways")) {
    const { fewest, usual, forEditor, most } = NARROW_COLUMNS;
    const mode = game.mode();
    if (mode === "drawing") return width / forEditor;
    // A pop-up over a wide map must still be large enough to read and to tap.
    const filled = mode === "menu" || mode === "text" ? undefined : game.columnsToFill(fewest);
    return width / (filled && filled <= most ? filled : usual);
  }
  // The arcade's field has its pixel sprites from this size on.
  const forField = fitting(160, 48);
  if (game.columnsToFill(0) === 80 && forField >= 7) return forField;
  return Math.max(fitting(128, 36), Math.min(9, fitting(80, 24)), 6);
}

/** The settings that make a cell exactly `pixels` of the device wide, and twice as high. */
function fontFor(pixels: number) {
  const context = document.createElement("canvas").getContext("2d");
  const measure = (size: number) => {
    if (context) context.font = `${size}px ${FONT}`;
    const box = context?.measureText("W");
    const height = box ? box.fontBoundingBoxAscent + box.fontBoundingBoxDescent : 0;
    return { width: (box?.width ?? 0) * devicePixelRatio, height: height * devicePixelRatio };
  };
  const perPixel = 100 / measure(100).width;
  for (let width = pixels; ; width -= 1) {
    let fontSize = width * perPixel;
    // Browsers round a font's size down a little.
    for (let tries = 0; tries < 50 && measure(fontSize).width < width; tries += 1)
      fontSize += 0.004;
    // xterm.js rounds a glyph's width down and its height up, and a cell's height down.
    const height = Math.ceil(measure(fontSize).height);
    if (height <= 2 * pixels || width === 1) {
      const lineHeight = Math.max(1, (2 * pixels + 0.5) / height);
      return { fontSize, letterSpacing: pixels - width, lineHeight };
    }
  }
}

/** WebGL in software is several times slower than none. */
function hasGraphicsCard(): boolean {
  const webgl = document.createElement("canvas").getContext("webgl2");
  const names = webgl?.getExtension("WEBGL_debug_renderer_info");
  const name = names && webgl?.getParameter(names.UNMASKED_RENDERER_WEBGL);
  return webgl !== null && !/SwiftShader|llvmpipe|Basic Render/.test(name ?? "");
}

/** A font's half blocks leave seams. So they go as lined spaces, which style.css fills by half. */
function withStyledBlocks(changes: string): string {
  return changes
    .replace(/▄+/g, (run) => `\x1b[53m${" ".repeat(run.length)}\x1b[55m`)
    .replace(/▀+/g, (run) => `\x1b[4:2m${" ".repeat(run.length)}\x1b[24m`);
}

export class Screen {
  private readonly terminal = new Terminal({
    allowProposedApi: true,
    drawBoldTextInBrightColors: false,
    fontFamily: FONT,
    rescaleOverlappingGlyphs: true,
    scrollback: 0,
    theme: { background: "#000000", foreground: "#d8dae3", ...COLOURS },
  });
  private cell = "";
  /** Otherwise xterm.js draws with elements of the page. */
  private usesWebgl = false;
  private noteChange?: (written?: string) => void;

  constructor() {
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
    this.terminal.open(elements.terminal);
    if (hasGraphicsCard()) {
      // Where a phone is emulated this measure is wrong, and xterm.js would draw at another scale.
      // It does without it in Safari too.
      Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => {
        webgl.dispose();
        this.usesWebgl = false;
      });
      this.terminal.loadAddon(webgl);
      this.usesWebgl = true;
    } else {
      this.noteChange = rebuildOnlyChangedRows(this.terminal);
    }
  }

  onResize(listener: () => void) {
    const fit = () => {
      const { classList } = document.body;
      const isTyping = document.activeElement === elements.typing && classList.contains("touch");
      if (!isTyping) classList.toggle("sideways", innerWidth > innerHeight);
      const seen = visualViewport?.scale === 1 ? visualViewport : undefined;
      if (!isTyping) fullHeight = innerHeight;
      classList.toggle("covered", (seen?.height ?? innerHeight) < 0.8 * fullHeight);
      elements.root.style.setProperty("--top", seen ? `${seen.offsetTop}px` : null);
      elements.root.style.setProperty("--height", seen ? `${seen.height}px` : null);
    };
    let fullHeight = innerHeight;
    fit();
    visualViewport?.addEventListener("resize", fit);
    visualViewport?.addEventListener("scroll", fit);
    new ResizeObserver(listener).observe(elements.stage);
  }

  show(game: Game) {
    const { clientWidth: width, clientHeight: height } = elements.stage;
    const pixels = Math.max(2, Math.floor(cellWidth(width, height, game) * devicePixelRatio));
    const count = (length: number) => Math.max(2, Math.floor((length * devicePixelRatio) / pixels));
    const [columns, rows] = [count(width), count(height / 2)];
    const cell = `${pixels}/${devicePixelRatio}`;
    if (cell !== this.cell) {
      this.terminal.options = fontFor(pixels);
      this.noteChange?.();
    }
    this.cell = cell;
    if (columns !== this.terminal.cols || rows !== this.terminal.rows) {
      // The game draws everything again, and xterm.js can lose rows as it rewraps the old text.
      this.terminal.reset();
      this.terminal.resize(columns, rows);
    }

    const frame = game.draw(columns, rows);
    const { changes, narration } = frame;
    if (changes) {
      // As after a key, xterm.js then reads the text at once and not on a timer.
      this.terminal.input("");
      const written = MODES + (this.usesWebgl ? changes : withStyledBlocks(changes));
      this.terminal.write(written, () => this.noteChange?.(written));
      // Blocks are pixels, which a screen reader should not spell out.
      elements.text.textContent = frame.text.replace(/[▀-▟]/g, " ");
    }
    if (elements.narration.textContent !== narration) elements.narration.textContent = narration;
    frame.free();
  }

  /** The column and the row under a pointer, or the nearest. */
  cellAt({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top, width, height } = elements.terminal.getBoundingClientRect();
    const index = (part: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor(part * count)));
    const { cols, rows } = this.terminal;
    return [index((clientX - left) / width, cols), index((clientY - top) / height, rows)];
  }
}
