import { readdirSync, readFileSync } from "node:fs";
import { beast, expect, level, REPOSITORY, SIDEWAYS, test, UPRIGHT } from "./player.ts";

const CHAPTER = `${REPOSITORY}/levels/1-first-steps`;

for (const viewport of [UPRIGHT, SIDEWAYS]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("the first chapter is won by touch alone", async ({ player, page }) => {
      await player.visit();
      await player.taps("Campaign", "1  First Push");
      for (const file of readdirSync(CHAPTER).sort()) {
        const source = readFileSync(`${CHAPTER}/${file}`, "utf8");
        await player.sees(level(source).name);
        const { moves = "", solution } = level(source);
        // A level's opening plays by itself.
        await player.sees(`Turn ${moves.length} `);
        await player.swipes(solution.slice(moves.length));
        await player.sees("YOU WIN");
        await player.tapsButton("OK");
      }
      await player.sees(/A perfect chapter|Chapter complete/);
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([
        0, 0, 1,
      ]);
    });

    test("a daily room is won, and its result ends with a link", async ({ player, home }) => {
      const { solution } = level(beast(home, "daily", "2026-12-21", "--print"));
      await player.visit("#daily/2026-12-21");
      await player.sees("Turn 0");
      await player.swipes(solution.slice(0, 1));
      await player.sees("Turn 1");
      await player.tapsButton("Undo");
      await player.swipes(solution);
      await player.tapsButton("Share");
      await player.taps("Result");
      await player.sees("Copied");
      expect((await player.copied()).trim().split(/\s/).at(-1)).toBe(
        `${player.site}#daily/2026-12-21`,
      );
    });

    test("a challenge can be given up, to see the race", async ({ player, home }) => {
      const code = beast(home, "export", "first-push", "--to", "challenge", "--moves", "8R");
      await player.visit(`#${code.trim()}`);
      await player.sees("A challenge!");
      await player.swipes("R");
      await player.taps("give up");
      await player.sees("Give up?");
    });

    test("a swipe upward brings the rest of a long text", async ({ player }) => {
      await player.visit("#first-push");
      await player.tapsButton("Help");
      await player.sees("Crush every beast");
      await player.swipes("UUU");
      await expect.poll(() => player.screen()).not.toContain("Crush every beast");
    });

    test("typing brings up the keyboard, which may rewrite a word", async ({ player, page }) => {
      await player.visit();
      await player.taps("More", "Bracket");
      await expect(page.locator("#typing")).toBeFocused();
      const browser = await page.context().newCDPSession(page);
      await browser.send("Input.imeSetComposition", {
        text: "Zoe",
        selectionStart: 3,
        selectionEnd: 3,
      });
      await player.sees("Zoe");
      await browser.send("Input.insertText", { text: "Zoë" });
      await player.sees(/ Zoë /);
      expect(await player.screen()).not.toContain("Zoe");
    });
  });
}
