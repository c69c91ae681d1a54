import { readFileSync } from "node:fs";
import { beast, expect, level, REPOSITORY, test } from "./player.ts";

test("a level is won by keys, told to a screen reader and saved as a GIF", async ({ player }) => {
  await player.visit();
  await player.presses("Enter", "Enter");
  await player.sees("Turn 0");
  const atStart = await player.page.getByRole("status").textContent();
  await player.presses("ArrowRight");
  await expect(player.page.getByRole("status")).not.toHaveText(atStart ?? "");
  await player.plays("RRRRRRR");
  await player.sees("YOU WIN AT PAR");
  await player.presses("c");
  const gif = await player.downloads("GIF");
  expect(gif.contents.toString("latin1", 0, 6)).toBe("GIF89a");
});

test("menus take clicks, and the address follows the game", async ({ player, page }) => {
  await player.visit();
  await player.clicks("Campaign", "Sandwich");
  await expect(page).toHaveURL(/#sandwich$/);
  await player.presses("Escape");
  await expect(page).toHaveURL(player.site);
});

test("a search leaves the page free, and cancelling it ends its worker", async ({
  player,
  page,
}) => {
  let ended = 0;
  page.on("worker", (worker) => worker.on("close", () => ended++));
  const field = readFileSync(`${REPOSITORY}/benches/fields/field-16-1.txt`, "utf8");
  await player.visit();
  // With a par, no other search runs.
  await player.pastes(`Par: 99\n${field}`);
  await player.sees("Turn 0");
  await expect.poll(() => page.workers().length).toBe(1);
  await player.presses("i", "Escape");
  await player.sees("Stopped");
  await expect.poll(() => ended).toBeGreaterThan(0);
});

test("the arcade walks while a key is held, and makes its sounds", async ({ player, page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply(start, voice) {
        document.title = "sounded";
        return start.call(voice);
      },
    });
  });
  await player.visit();
  await player.clicks("Arcade");
  await player.presses("F8", "Enter");
  await expect(page).toHaveTitle("sounded");
  await page.keyboard.down("ArrowLeft");
  const steps = () =>
    page.evaluate(() => {
      const [, game = ""] = Object.entries(localStorage).find(([, it]) => /inputs/.test(it)) ?? [];
      return /inputs = (['"]+)([^'"]*)/.exec(game)?.[2]?.trim().split(/\s+/).length ?? 0;
    });
  await expect.poll(steps).toBeGreaterThan(3);
});

test("a recording has the result that it has in the terminal", async ({ player, home }) => {
  const file = `${REPOSITORY}/tests/fixtures/format-2/arcade-won.toml`;
  const score = beast(home, "run", file).trim().split("\n").at(-1);
  await player.visit();
  await player.clicks("More");
  await player.picks("Open a file", file);
  await player.sees("Replay");
  await player.presses("End");
  await player.sees(new RegExp(`Score +${score}\\b`));
});

test("a year of daily rooms are those of the terminal", async ({ player, page, home }) => {
  test.setTimeout(600_000);
  // Small plain tiles can be read off the screen.
  await page.setViewportSize({ width: 740, height: 450 });
  await page.addInitScript(() => {
    const settings = 'format = 1\ntheme = "ascii"\nlarge_tiles = "never"\nbeast_marks = false';
    localStorage.setItem("beast:/beast/settings.toml", `0\n${settings}`);
  });
  await player.visit();
  for (let day = 1; day <= 365; day += 1) {
    const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    await page.evaluate((date) => location.assign(`#daily/${date}`), date);
    const rows = level(beast(home, "daily", date, "--print"))
      .map.trim()
      .split("\n");
    await page.waitForFunction((date) => document.body.textContent?.includes(date), date);
    const lines = (await player.screen()).split("\n");
    const top = lines.findIndex((line) => line.includes("####"));
    const left = lines[top]?.indexOf("#") ?? 0;
    const shown = rows.map((row, y) => lines[top + y]?.slice(left, left + 2 * row.length));
    expect(shown, date).toEqual(rows.map((row) => row.replace(/./g, (tile) => TILES[tile] ?? "")));
  }
});

test("rooms and twists that are searched for have the terminal's wins", async ({
  player,
  home,
}) => {
  for (const date of ["2127-01-06", "2127-01-14", "2127-01-22"]) {
    for (const [kind = "", ...flags] of [["Daily"], ["Twist", "--twist"]]) {
      await player.visit(`#${kind.toLowerCase()}/${date}`);
      const { solution } = level(beast(home, "daily", date, "--print", ...flags));
      await player.sees(`${kind} ${date}`);
      await player.plays(solution);
      await player.sees("YOU WIN AT PAR");
    }
  }
});

/** As in assets/themes/ascii.toml. */
const TILES: Record<string, string> = { "#": "##", " ": "  ", "~": "[]", O: "@@", H: "}{" };
