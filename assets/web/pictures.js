// The site's icon and its preview picture, drawn with the game's own sprites.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { parse } from "smol-toml";

/** @typedef {{ palette: Record<string, string[]>, sprites: Record<string, string> }} Sheet */
const sheet = /** @type {Sheet} */ (
  /** @type {unknown} */ (parse(readFileSync(new URL("../sprites.toml", import.meta.url), "utf8")))
);
const SIDE = 8;

/** @type {Record<string, string>} */
const SPRITES = { "#": "wall", "~": "block", O: "player", H: "beast", S: "super_beast", o: "egg" };
const PREVIEW = [
  "#########################",
  "#                       #",
  "#  ~~  ~~~  ~   ~~ ~~~  #",
  "#  ~ ~ ~   ~ ~ ~    ~   #",
  "#  ~~  ~~  ~~~  ~   ~   #",
  "#  ~ ~ ~   ~ ~   ~  ~   #",
  "#  ~~  ~~~ ~ ~ ~~   ~   #",
  "#                       #",
  "#                    S  #",
  "#   H    O~~~ H#        #",
  "#              #   o    #",
  "#                       #",
  "#########################",
];

/**
 * A map in the middle of a black picture.
 * @param {string[]} map
 * @param {{ width: number, height: number, zoom: number, hasFloor?: boolean }} size
 */
function draw(map, { width, height, zoom, hasFloor }) {
  const picture = new PNG({ width, height });
  const [left, top] = [
    width - SIDE * zoom * (map[0] ?? "").length,
    height - SIDE * zoom * map.length,
  ];
  for (let index = 0; index < width * height; index += 1) {
    const x = Math.floor(((index % width) - left / 2) / zoom);
    const y = Math.floor((Math.floor(index / width) - top / 2) / zoom);
    const [column, row] = [Math.floor(x / SIDE), Math.floor(y / SIDE)];
    const tile = map[row]?.[column];
    const floor = hasFloor && tile ? ["floor", "odd_floor"][(column + row) % 2] : undefined;
    const inks = [SPRITES[tile ?? ""], floor].map(
      (name) => sheet.sprites[name ?? ""]?.split("\n")[y % SIDE]?.[x % SIDE],
    );
    const colour = inks.map((ink) => sheet.palette[ink ?? ""]?.[0]).find(Boolean) ?? "#000000";
    picture.data.write(`${colour.slice(1)}ff`, 4 * index, "hex");
  }
  return PNG.sync.write(picture);
}

/**
 * It leaves a margin, because a home screen may cut it to a circle.
 * @param {number} side
 */
export const icon = (side) =>
  draw(["H"], { width: side, height: side, zoom: Math.floor(side / 13) });

export const preview = () => draw(PREVIEW, { width: 1200, height: 630, zoom: 6, hasFloor: true });
