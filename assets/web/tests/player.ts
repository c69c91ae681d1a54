// A server for each test, a player who reads the screen, and the terminal game to compare with.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { context } from "esbuild";
import { parse } from "smol-toml";

export { expect };

export const REPOSITORY = resolve(import.meta.dirname, "../../..");
export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };
/** Every site is under a sub-path. */
const PATH = "games/beast/";

/** What the terminal game prints. */
export function beast(home: string, ...args: string[]): string {
  const target = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target");
  const program = process.env.BEAST ?? resolve(target, "debug/beast");
  const env = { BEAST_HOME: home };
  return execFileSync(program, args, { env, cwd: REPOSITORY, encoding: "utf8" });
}

type Level = { name: string; map: string; moves?: string; solution: string };
export const level = (toml: string) => parse(toml) as Level;

export class Player {
  readonly page: Page;
  readonly site: string;

  constructor(page: Page, site: string) {
    this.page = page;
    this.site = site;
  }

  async visit(fragment = "") {
    await this.page.goto(this.site + fragment);
    await expect(this.page.locator("#cover")).toBeHidden();
  }

  async newTab() {
    return new Player(await this.page.context().newPage(), this.site);
  }

  async sees(words: string | RegExp) {
    await expect(this.page.locator("#text")).toContainText(words);
  }

  async screen() {
    return (await this.page.locator("#text").textContent()) ?? "";
  }

  async presses(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async plays(moves: string) {
    await this.presses(...moves.toLowerCase().replace(/\s/g, ""));
  }

  /** The middle of the first letter of these words. */
  async place(words: string): Promise<[number, number]> {
    await this.sees(words);
    const rows = (await this.screen()).split("\n").slice(0, -1);
    const row = rows.findIndex((text) => text.includes(words));
    const text = rows[row] ?? "";
    const box = await this.page.locator("#terminal").boundingBox();
    if (!box) throw new Error("Nothing is drawn");
    const x = box.x + (box.width * (text.indexOf(words) + 0.5)) / text.length;
    return [x, box.y + (box.height * (row + 0.5)) / rows.length];
  }

  async clicks(...labels: string[]) {
    for (const words of labels) await this.page.mouse.click(...(await this.place(words)));
  }

  async taps(...labels: string[]) {
    for (const words of labels) await this.page.touchscreen.tap(...(await this.place(words)));
  }

  async tapsButton(name: string) {
    await this.page.getByRole("button", { name, exact: true }).tap();
  }

  async swipes(moves: string) {
    const browser = await this.page.context().newCDPSession(this.page);
    const ways: Record<string, number[]> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
    for (const move of moves.replace(/\s/g, "")) {
      const [right = 0, down = 0] = ways[move] ?? [];
      const at = (way: number) => [{ x: 200 + way * right, y: 200 + way * down }];
      if (move === "W") await this.tapsButton("Wait");
      else {
        await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
        for (const touchPoints of [at(40), at(90)]) {
          await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
        }
        await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
    }
  }

  async pastes(text: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.presses("Control+v");
  }

  copied() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async picks(words: string, file: string) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.clicks(words);
    await (await chooser).setFiles(file);
  }

  async downloads(words: string) {
    const started = this.page.waitForEvent("download");
    await this.clicks(words);
    const download = await started;
    const path = base.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return { path, contents: readFileSync(path) };
  }
}

type Site = { address: string; folder: string; stop: () => Promise<void> };

export const test = base.extend<{ site: Site; player: Player; home: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  site: async ({}, use, { outputDir }) => {
    const [servedir, server] = [resolve(outputDir, "served"), await context({})];
    const folder = resolve(servedir, PATH);
    cpSync(resolve(import.meta.dirname, "../site"), folder, { recursive: true });
    const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
    await use({ address: `http://127.0.0.1:${port}/${PATH}`, folder, stop: server.dispose });
    await server.dispose();
  },
  // Every test fails on an error in the page, or on a request for anything but the site's files.
  player: async ({ page, context, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(site.address) && !address.startsWith("blob:")) faults.push(address);
    });
    await use(new Player(page, site.address));
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  home: ({}, use, { outputDir }) => use(resolve(outputDir, "home")),
});
