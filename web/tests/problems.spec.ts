import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Page, expect } from "@playwright/test";
import { drop, editor, inProject, native, press, saved, test, type, visit } from "./support";

const PROBLEMS = ["daggers", "conductors", "shuffler"];

const expectPicture = (page: Page, svg: string) =>
  expect(page.locator("#canvas img")).toHaveAttribute(
    "src",
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
  );

test("each edition is within its size", () => {
  expect(statSync(inProject("build-web/ffwd.html")).size).toBeLessThan(2e6);
  expect(statSync(inProject("build-web/ffwd-python.html")).size).toBeLessThan(12e6);
});

test("it works from a static host", async ({ page }) => {
  const server = createServer((_, response) =>
    response
      .setHeader("Content-Type", "text/html")
      .end(readFileSync(inProject("build-web/ffwd.html"))),
  );
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  await page.goto(
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/ffwd.html#problem=conductors`,
  );
  await expect(page.locator("#answer")).toHaveText("10 9 7");
  server.closeAllConnections();
  server.close();
});

for (const problem of PROBLEMS) {
  test(`${problem}: every family gives the native bytes`, async ({ page }) => {
    await visit(page, { problem });
    await page.getByText("Generate an input").click();
    await page.getByLabel("Size").fill("");
    for (const family of native(`gen ${problem} --list`).match(/^\S+/gm) ?? []) {
      const input = native(`gen ${problem} --family ${family}`);
      await page.getByLabel("Family").selectOption(family);
      await press(page, "Generate");
      await page.waitForURL(new RegExp(`gen=${family}`));
      await expect
        .poll(async () => (await saved(page, "Save answer")) === native(problem, input))
        .toBe(true);
      expect((await saved(page, "Save input")) === input).toBe(true);
    }
  });

  test(`${problem}: statement, pictures, hints, editorial and solution`, async ({ page }) => {
    await visit(page, { problem });
    await expect(page.locator("#statement")).toContainText(/Input.*Output.*Time: .*Source/s);
    const input = await saved(page, "Save input");
    await page.getByRole("tab", { name: "Picture" }).click();
    for (const view of ["Method", "Process"]) {
      const picture = native(`explain ${problem} --view ${view.toLowerCase()} --format svg`, input);
      await page.getByRole("radio", { name: view }).check();
      await expectPicture(page, picture);
      expect(await saved(page, "Save picture")).toBe(picture);
    }
    await page.getByLabel("As text").check();
    await expect(page.locator("#canvas pre")).toHaveText(native(`explain ${problem}`, input));

    await page.getByRole("tab", { name: "Hints" }).click();
    for (let shown = 0; shown < 5; shown++) {
      await expect(page.locator("#revealed > section")).toHaveCount(shown);
      await press(page, `Show hint ${shown + 1} of 5`);
    }
    await press(page, "Show the editorial");
    await expect(page.locator("#revealed")).toContainText("Worked example");
    await press(page, "Show the solution");
    await expect(page.locator("#revealed")).toContainText("int main(void)");
  });
}

test("an input is answered as it is typed or dropped, or its fault is marked", async ({ page }) => {
  await visit(page, { problem: "conductors" });
  await type(page, "Input", "4 2\r\n1, 9");
  await expect(page.locator("#answer")).toHaveText("4 2");
  await type(page, "Input", "4 2\n1 2.5");
  await expect(page.locator("#input-fault")).toContainText("Line 2, column 3: pace 2 must be");
  await expect(page.locator("#input .mistake")).toHaveText("2.5");
  for (const [encoding, shown] of [
    ["utf8", "10 9 7"],
    ["utf16le", "UTF-16"],
  ] as const) {
    await drop(page, "Input", Buffer.from("\ufeff10 3\r\n3 5 6\r\n", encoding));
    await expect(page.locator("#built-in .side")).toContainText(shown);
  }
});

test("the process steps, plays, drags and jumps, and a link holds the moment", async ({ page }) => {
  await visit(page, { problem: "shuffler", tab: "picture", input: "2 1 0 5 7", at: "3" });
  const moment = page.getByLabel("Moment");
  await expect(moment).toHaveValue("3");
  await press(page, "Step forward");
  await expect(moment).toHaveValue("4");
  await press(page, "Step back");
  await expect(moment).toHaveValue("3");
  await press(page, "Play");
  await expect.poll(async () => Number(await moment.inputValue())).toBeGreaterThan(4);
  await press(page, "Pause");
  await page.getByRole("slider").fill("1000");
  await expect(moment).toHaveValue(/^\d{18}$/);
  await moment.fill("10^12");
  await press(page, "Go");
  await page.waitForURL(/at=10%5E12&/);
  await page.reload();
  await expect(moment).toHaveValue("1000000000000");
  await expectPicture(page, native("explain shuffler --from 10^12 --format svg", "2 1 0 5 7"));
  await moment.fill("soon");
  await press(page, "Go");
  await expect(page.locator("#picture-fault")).toContainText("whole number");
});

test("questions are answered, and an endless one is refused", async ({ page }) => {
  await visit(page, { problem: "shuffler", tab: "picture", input: "2 1 0 5 7" });
  await page.getByLabel("Question").selectOption("range");
  await page.getByLabel("Arguments").fill("10^12 2");
  await press(page, "Ask");
  await expect(page.locator("#reply")).toHaveText(
    native("ask shuffler - range 1000000000000 2", "2 1 0 5 7"),
  );
  await page.getByLabel("Arguments").fill("0 9000");
  await press(page, "Ask");
  expect(await saved(page, "Save reply")).toBe(native("ask shuffler - range 0 9000", "2 1 0 5 7"));
  await page.getByLabel("Arguments").fill("0 10^17");
  await press(page, "Ask");
  await expect(page.locator("#reply")).toContainText("too large");
});

test("one notation serves every box", async ({ page }) => {
  await visit(page, { problem: "shuffler", tab: "picture" });
  await page.getByText("Generate an input").click();
  await page.getByLabel("Size").fill("2 · 10^1");
  await page.getByLabel("Seed").fill("18,446,744,073,709,551,615");
  await press(page, "Generate");
  await page.waitForURL(/gen=/);
  await page.reload();
  const input = native("gen shuffler --size 20 --seed 18446744073709551615");
  await expect(page.locator("#answer")).toHaveText(native("shuffler", input));
  await page.getByLabel("Moment").fill("2·10^13");
  await press(page, "Go");
  await expect(page.getByLabel("Moment")).toHaveValue("20000000000000");
  await page.getByLabel("Arguments").fill("1,000,000, 2·10^13 3 * 10^2");
  await press(page, "Ask");
  await expect(page.locator("#reply")).toHaveText(
    native("ask shuffler - index 1000000 20000000000000 300", input),
  );
});

test("a fault in Shuffler's key is marked in place", async ({ page }) => {
  for (const [input, wrong, place] of [
    ["3 1\n0 5 2\n7", "2", "Line 2, column 5"],
    ["2 1\n\n 4, 5\n7", "4,", "Line 3, column 2"],
  ] as const) {
    await visit(page, { problem: "shuffler", input });
    await expect(page.locator("#input-fault")).toContainText(place);
    await expect(page.locator("#input .mistake")).toHaveText(wrong);
  }
});

test("the methods' pictures are true", async ({ page }) => {
  const picture = async () =>
    decodeURIComponent((await page.locator("#canvas img").getAttribute("src")) ?? "");
  await visit(page, { problem: "conductors", tab: "picture", view: "method" });
  expect(await picture()).toMatch(/Read off the answers.*>10<.*>9<.*>7</s);
  await visit(page, { problem: "daggers", tab: "picture", view: "method", input: "9 1 5" });
  await expect.poll(picture).toContain("no shield in reach");
  expect(await picture()).not.toContain("<circle");
  await visit(page, { problem: "daggers", tab: "picture", view: "method", input: "7 5 2 4 6 1 3" });
  await expect.poll(picture).toContain("track of 7");
  const rings = [...(await picture()).matchAll(/<circle[^>]* cy="([\d.]+)"/g)].slice(-3);
  const heights = rings.map(([, y]) => 170 - Number(y));
  expect(heights.map((height, i) => Math.round(height * (i + 3)))).toEqual([450, 450, 450]);
});

test("the output of a program in another language is checked", async ({ page }) => {
  await visit(page, { problem: "conductors", tab: "test" });
  for (const [output, said] of [
    ["10 9 7", /^accepted/],
    ["10 8 7", /expected 9, got 8/],
    ["\ufeff10 9 7", /^accepted/],
    ["10\u00a09 7", /no-break space/],
  ] as const) {
    await type(page, "Your output", output);
    await press(page, "Check output");
    await expect(page.locator("#checked")).toHaveText(said);
  }
  await drop(page, "Your output", Buffer.from("\ufeff10 9 7", "utf16le"));
  await expect(page.locator("#checked")).toContainText("saved as UTF-16");
});

test("what a link holds stays text", async ({ page }) => {
  const markup = "<img/src=x/onerror=alert(1)></script>";
  await visit(page, { problem: "daggers", tab: markup, at: markup, input: markup });
  await expect(editor(page, "Input")).toHaveText(markup);
  await expect(page.locator("#input-fault")).toContainText("<img/src");
  await expect(page.locator("img[src]")).toHaveCount(0);
  await visit(page, { problem: "shuffler", gen: `${markup} 1 1` });
  await expect(page.locator("#input-fault")).toContainText("no family '<img/src");
});

test("the keyboard reaches the picture's controls", async ({ page }) => {
  await visit(page, { problem: "daggers" });
  const focused = page.locator(":focus");
  while ((await page.locator("[role=tab]:focus").count()) === 0) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(focused).toHaveText("Picture");
  await expect(page.getByLabel("Moment")).toHaveValue("1");
  while ((await focused.getAttribute("id")) !== "slider") await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Moment")).toHaveValue("2");
});

test("on a phone the method can be read, and the keyboard sizes its picture", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await visit(page, { problem: "conductors", tab: "picture", view: "method" });
  const width = async () => (await page.locator("#canvas img").boundingBox())?.width;
  await expect(page.locator("#lesson")).toContainText(/1\. Find the moment.*4\. Read off/s);
  await expect.poll(width).toBe(880);
  await page.getByRole("button", { name: "Fit" }).press("Enter");
  await expect.poll(width).toBeLessThan(320);
  await page.getByRole("radio", { name: "Process" }).check();
  await expect.poll(width).toBe(880);
  await page.locator("#canvas").press("Enter");
  await expect.poll(width).toBeLessThan(320);
});

test("nothing is wider than a small phone", async ({ page }) => {
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const problem of PROBLEMS)
    for (const tab of ["statement", "picture", "hints", "test"]) {
      await visit(page, { problem, tab });
      await expect(page.locator(tab === "picture" ? "#canvas img" : `#${tab}`)).toBeVisible();
      while (await page.locator("#reveal").isVisible()) await page.locator("#reveal").click();
      expect(await width(), `${problem}, ${tab}`).toBe(320);
    }
  await visit(page, { problem: "own" });
  await type(page, "Statement", readFileSync(inProject("examples/statement.txt"), "utf8"));
  await expect(page.getByLabel("Sample 1 input")).toBeVisible();
  expect(await width()).toBe(320);
});
