import { PNG } from "pngjs";
import { expect, test } from "./player.ts";

test("a browser without WebAssembly is told so", async ({ player, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(player.site);
  await expect(page.getByRole("alert")).toContainText("cannot run Beast");
});

test("the browser keeps its own shortcuts", async ({ player, page }) => {
  await player.visit("#first-push");
  const isTaken = (key: { key: string; ctrlKey?: boolean; altKey?: boolean; metaKey?: boolean }) =>
    page.evaluate(
      (key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
      key,
    );
  const [reload, back] = [
    { key: "r", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
  ];
  for (const key of [reload, back, { key: "l", metaKey: true }, { key: "F5" }, { key: "F12" }]) {
    expect(await isTaken(key), key.key).toBe(false);
  }
  await player.sees("Turn 0");
  expect(await isTaken({ key: "r" })).toBe(true);
});

for (const hasWebgl of [false, true]) {
  test(`the player is drawn ${hasWebgl ? "with" : "without"} WebGL`, async ({ player, page }) => {
    // The page chooses by the renderer's name.
    await page.addInitScript((hasWebgl) => {
      const { prototype } = WebGL2RenderingContext;
      const name = hasWebgl ? "a graphics card" : "SwiftShader";
      prototype.getParameter = new Proxy(prototype.getParameter, {
        apply: (get, webgl, [code]) => (code === 0x9246 ? name : get.call(webgl, code)),
      });
    }, hasWebgl);
    await player.visit("#first-push");
    expect((await page.locator("#terminal canvas").count()) > 0).toBe(hasWebgl);
    const pixels = async () => PNG.sync.read(await page.screenshot()).data;
    const playersPixels = async () => (await pixels()).toString("hex").split("45e8ffff").length;
    await expect.poll(playersPixels).toBeGreaterThan(1000);

    // Frames that were drawn change by change end as one that is drawn afresh.
    await player.plays("RRUR");
    await page.waitForTimeout(1000);
    const stepped = await pixels();
    await player.presses("?", "Escape");
    // The edges of letters may differ a little.
    const isFarOff = (value: number, at: number) => Math.abs(value - (stepped[at] ?? 0)) > 110;
    await expect.poll(async () => (await pixels()).some(isFarOff)).toBe(false);
  });
}

test("it follows the wish for less motion", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.visit();
  await player.clicks("Settings");
  await player.sees(/Animation +.?.?reduced/);
});

test("each visit has seeds of its own", async ({ player, page }) => {
  const seed = async () => {
    await player.clicks("Random level");
    await player.sees("Seed");
    return /Seed\D+(\d+)/.exec(await player.screen())?.[1];
  };
  await player.visit();
  const first = await seed();
  await page.reload();
  expect(await seed()).not.toBe(first);
});

test("without a clipboard, the text is shown to be copied", async ({ player, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await player.visit("#first-push");
  await player.presses("c", "Enter");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/#beast|#first-push/);
});
