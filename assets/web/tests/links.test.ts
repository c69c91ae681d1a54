import { beast, expect, REPOSITORY, test } from "./player.ts";

const ROOM = "#####\n#O  #\n# ~ #\n#  H#\n#####";

test("each kind of link opens, also as the address changes", async ({ player, page, home }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 23, 30));
  const code = beast(home, "export", "tests/fixtures/pack/10-ambush.level", "--to", "code").trim();
  const links = {
    "#first-push": "First Push",
    "#daily": "Daily 2027-03-14",
    "#daily/2026-12-21": "Daily 2026-12-21",
    "#twist/2026-12-21": "Twist 2026-12-21",
    [`#${code}`]: "Ambush",
  };
  for (const [fragment, title] of Object.entries(links)) {
    await page.goto("about:blank");
    await player.visit(fragment);
    await player.sees(title);
  }
  for (const [fragment, title] of Object.entries(links)) {
    await page.evaluate((fragment) => location.assign(fragment), fragment);
    await player.sees(title);
  }
});

test("the browser's Back leads from a room to the menu", async ({ player, page }) => {
  await player.visit();
  await player.presses("Enter");
  await player.presses("Enter");
  await expect(page).toHaveURL(/#first-push$/);
  await page.goBack();
  await player.sees("Random level");
});

test.describe(() => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("today is the player's own day", async ({ player, page }) => {
    await page.clock.setFixedTime("2027-03-14T11:00:00Z");
    await player.visit("#daily");
    await player.sees("Daily 2027-03-15");
  });
});

test("a challenge is sent as a link, which opens a race", async ({ player, browser }) => {
  await player.visit("#first-push");
  await player.plays("RRRRRRRR");
  await player.presses("c");
  await player.clicks("Challenge");
  await player.sees("Copied");
  const link = /http\S+/.exec(await player.copied())?.[0] ?? "";
  expect(link).toContain(`${player.site}#`);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator("#text")).toContainText(/beat/i);
  await friend.close();
});

test("a damaged or huge link says so, and leads to the menu", async ({ player, home }) => {
  const code = beast(home, "export", "first-push", "--to", "code").trim();
  const huge = `#beast1:${"A".repeat(1_500_000)}`;
  for (const fragment of ["#daily/2026-13-01", `#${code.slice(0, -9)}`, huge]) {
    await player.visit(fragment);
    await player.sees(/damaged|cut short/);
    await player.presses("Escape");
    await player.sees("Campaign");
  }
});

test("a pasted level's name stays text, and a dropped pack opens", async ({ player, page }) => {
  await player.visit();
  await player.pastes(`Title: <img src=x>\n${ROOM}`);
  await player.sees("<img src=x>");
  await expect(page.locator("#game img")).toHaveCount(0);

  const browser = await page.context().newCDPSession(page);
  const files = [`${REPOSITORY}/tests/fixtures/posts/pack.toml`];
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  }
  await player.sees(/0 of \d+ won/);
});
