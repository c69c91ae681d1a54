// Prints the figures of docs/figures.md. Times are medians, by the page's own clock.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { beast, Player, test } from "./player.ts";

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
const ms = (values: number[]) => `${median(values).toFixed(1)} ms`;
const report = (figure: string, value: string) => console.log(`| ${figure} | ${value} |`);

declare global {
  /** When each frame with a room in it was painted, and when each key went down. */
  var times: { frames: number[]; keys: number[]; requests: number };
}

function watchFrames() {
  globalThis.times = { frames: [], keys: [], requests: 0 };
  addEventListener("keydown", (event) => times.keys.push(event.timeStamp), true);
  const request = requestAnimationFrame;
  // A message that is posted during a frame arrives once that has been laid out and painted.
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = () => times.frames.push(performance.now());
  globalThis.requestAnimationFrame = (callback) => {
    times.requests += 1;
    return request((time) => {
      callback(time);
      if (document.getElementById("text")?.textContent?.includes("Turn")) port1.postMessage(0);
    });
  };
}

/** The milliseconds from a new address until the screen has these words. */
function timeToOpen(page: Page, fragment: string, words: string) {
  return page.evaluate(
    ([fragment = "", words = ""]) =>
      new Promise<number>((done) => {
        const [start, text] = [performance.now(), document.querySelector("#text") ?? document];
        const check = () => text.textContent?.includes(words) && done(performance.now() - start);
        new MutationObserver(check).observe(text, { childList: true });
        location.assign(fragment);
      }),
    [fragment, words],
  );
}

test("the download", ({ site }) => {
  const names = readdirSync(site.folder).filter((name) => !/preview|512|offline/.test(name));
  const sizes = names.map((name) => gzipSync(readFileSync(`${site.folder}/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  report("Download before the first screen, gzipped", `${(total / 1e6).toFixed(2)} MB`);
});

test("a first visit", async ({ browser, site }) => {
  for (const fragment of ["#first-push", "#daily/2027-01-09"]) {
    const waits = [];
    for (let run = 0; run < 7; run += 1) {
      const page = await browser.newPage();
      await page.addInitScript(watchFrames);
      await page.goto(site.address + fragment);
      waits.push(await (await page.waitForFunction(() => times.frames[0])).jsonValue());
      await page.close();
    }
    report(`Link to a playable room, on a first visit: \`${fragment}\``, ms(waits.map(Number)));
  }
});

test("keys, and idling", async ({ player, page }) => {
  await page.addInitScript(watchFrames);
  await player.visit("#sandwich");
  await page.waitForTimeout(3000);
  for (let turn = 0; turn < 41; turn += 1) {
    await player.presses(turn % 2 ? "z" : "u");
    await page.waitForTimeout(300 + turn);
  }
  const { keys, frames } = await page.evaluate(() => times);
  const waits = keys.map((key) => (frames.find((frame) => frame > key) ?? NaN) - key);
  report("Key to frame", `${ms(waits)}, and ${Math.max(...waits).toFixed(0)} ms at worst`);

  await page.waitForTimeout(2000);
  const before = await page.evaluate(() => times.requests);
  await page.waitForTimeout(3000);
  report("Frames in 3 idle seconds", `${(await page.evaluate(() => times.requests)) - before}`);
});

test("daily rooms", async ({ page, site, home }) => {
  await page.setViewportSize({ width: 740, height: 450 });
  await new Player(page, site.address).visit();
  for (const year of [2027, 2127]) {
    const here: number[] = [];
    const there: number[] = [];
    for (let day = 1; day <= 21; day += 1) {
      const date = new Date(Date.UTC(year, 0, day)).toISOString().slice(0, 10);
      await page.waitForTimeout(300);
      const start = performance.now();
      beast(home, "daily", date, "--print");
      there.push(performance.now() - start);
      here.push(await timeToOpen(page, `#daily/${date}`, date));
    }
    const ratio = (median(here) / median(there)).toFixed(2);
    const figure = `A daily room of ${year} opens, against \`beast daily --print\``;
    report(figure, `${ms(here)} against ${ms(there)}: ${ratio}×`);
  }
});
