import { readFileSync, writeFileSync } from "node:fs";
import { beast, expect, level, REPOSITORY, test } from "./player.ts";

test("a reload or a closed tab resumes the game", async ({ player, page }) => {
  await player.visit("#first-push");
  await player.plays("RRR");
  await page.reload();
  await player.sees("Turn 3");
  await player.plays("R");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  const next = await player.newTab();
  await next.visit();
  await next.sees("Turn 4");
});

test("a reload resumes the game of a code", async ({ player, page, home }) => {
  const file = test.info().outputPath("long.txt");
  writeFileSync(file, "##########\n#O   ~  H#\n##########");
  await player.visit(`#${beast(home, "export", file, "--to", "code").trim()}`);
  await player.sees("Turn 0");
  await player.plays("RR");
  await page.reload();
  await player.sees("Turn 2");
});

test("two tabs keep each other's wins", async ({ player }) => {
  const other = await player.newTab();
  await player.visit("#first-push");
  await other.visit("#sandwich");
  await player.plays("RRRRRRRR");
  await player.sees("YOU WIN");
  const sandwich = readFileSync(`${REPOSITORY}/levels/1-first-steps/02-sandwich.toml`, "utf8");
  await other.plays(level(sandwich).solution);
  await other.sees("YOU WIN");
  await player.presses("Escape");
  await player.clicks("Campaign");
  await player.sees(/2 of \d+ won/);
});

for (const [trouble, cause] of Object.entries({
  full() {
    for (let size = 1 << 20, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  refused() {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
})) {
  test(`with storage ${trouble}, the game says so and plays on`, async ({ player, page }) => {
    await page.addInitScript(`({ ${cause} }).${trouble}()`);
    await player.visit("#first-push");
    await player.plays("R");
    await player.sees("storage is full or turned off");
    await player.plays("RRRRRRR");
    await player.sees("YOU WIN");
  });
}

test("after one visit it works with no server", async ({ player, page, site }) => {
  await player.visit();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await site.stop();
  const next = await player.newTab();
  await next.visit("?from=chat#daily/2026-12-21");
  await next.sees("Daily 2026-12-21");
});

test("a new version takes over, and an open game goes on", async ({ player, page, site }) => {
  await player.visit("#first-push");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const change = (name: string, before: RegExp, after: string) => {
    const path = `${site.folder}/${name}`;
    writeFileSync(path, readFileSync(path, "utf8").replace(before, after));
  };
  change("index.html", /<title>Beast/, "<title>Newer");
  change("offline.js", /"[0-9a-f]{12}"/g, '"newer"');
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const taken = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
    await (await serviceWorker.ready).update();
    await taken;
  });
  await player.plays("RRR");
  await player.sees("Turn 3");
  await expect(async () => {
    await page.reload();
    expect(await page.title()).toBe("Newer");
  }).toPass();
  await player.sees("Turn 3");
});

test("a backup is carried to the terminal, and one from there", async ({ player, home }) => {
  await player.visit("#first-push");
  await player.plays("RRRRRRRR");
  await player.presses("Escape");
  await player.clicks("More", "Backup");
  const saved = await player.downloads("Save a backup");
  beast(home, "restore", saved.path);
  expect(beast(home, "levels")).toMatch(/ 8 +8 +First Push/);

  beast(home, "restore", "tests/fixtures/format-3/everything.beast-backup");
  const carried = test.info().outputPath("from the terminal.beast-backup");
  beast(home, "backup", carried);
  await player.picks("Restore a backup", carried);
  await player.clicks("Restore from the terminal");
  await player.sees("Restored");

  // All of it has arrived if, carried back again, it makes the same backup.
  const returned = await player.downloads("Save a backup");
  const [fresh, last] = [`${home}-fresh`, test.info().outputPath("last.beast-backup")];
  beast(fresh, "restore", returned.path);
  beast(fresh, "backup", last);
  // A draft gets a new name, and so the backup a new checksum.
  const lines = (path: string) =>
    readFileSync(path, "utf8")
      .replace(/drafts\/\w+|"crc32": \d+/g, "")
      .split("\n")
      .sort();
  expect(lines(last)).toEqual(lines(carried));
});
