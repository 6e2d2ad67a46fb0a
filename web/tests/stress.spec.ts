import { expect } from "@playwright/test";
import { editor, press, saved, stress, test, type, visit } from "./support";

const READ = `const [n, q, ...x] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);`;

const daggers = (comparison: string) => `${READ}
const safe = [];
for (let t = 1; t <= q; t++) {
  safe[x[t - 1]] = true;
  let at = 0, seconds = 0;
  while (at >= 0 && n - at ${comparison} t) {
    let next = at + t;
    while (next > at && !safe[next]) next--;
    at = next > at ? next : -1;
    seconds += t;
  }
  console.log(at < 0 ? -1 : seconds + n - at);
}`;

test("a bug is shrunk and opens in the picture, and the code survives a reload", async ({
  page,
}) => {
  await visit(page, { problem: "daggers", tab: "test" });
  expect(await stress(page, daggers(">="))).toMatch(/^wrong answer: .*shrunk/s);
  const level = /line (\d+)/.exec(await page.locator(".report").innerText())?.[1] ?? "";
  const failing = await saved(page, "Save the failing input");
  expect(failing.trim().split(/\s+/).length).toBeLessThanOrEqual(4);
  await press(page, "Open in the picture");
  await expect(page.locator("#canvas img")).toBeVisible();
  await expect(page.getByLabel("Moment")).toHaveValue(level);
  expect(await saved(page, "Save input")).toBe(failing);
  await visit(page, { problem: "daggers", tab: "test" });
  await page.reload();
  await expect(editor(page, "Your solution")).toContainText("n - at >= t");
});

test("a right solution passes", async ({ page }) => {
  await visit(page, { problem: "daggers", tab: "test" });
  await page.locator("[name=subtask]:visible").selectOption("small");
  expect(await stress(page, daggers(">"))).toMatch(/^accepted: 300 runs/);
});

test("unruly programs leave the page usable", async ({ page }) => {
  await visit(page, { problem: "daggers", tab: "test" });
  for (const [program, report] of [
    [`${READ} for (;;) try { console.log("x".repeat(1e5)); } catch {}`, /^output limit/],
    [`${READ} for (;;);`, /^time limit: still running after the limit of 1 s/],
    [`${READ}\nnull.x;`, /^runtime error.*line 2: TypeError/s],
    [`${READ} (async () => { throw new Error("late"); })();`, /^runtime error.*late/s],
    ["0;\n0;\nlet let", /^compile error.*line 3: SyntaxError/s],
    ["console.log('<b>1</b>')", /got <b>1<\/b>.*never read/s],
  ] as const)
    expect(await stress(page, program)).toMatch(report);

  await page.locator("[name=seconds]:visible").fill("60");
  await type(page, "Your solution", "for (;;);");
  await press(page, "Stress");
  await expect(page.locator("progress:visible + .note")).toHaveText(/^samples 0/);
  await type(page, "Input", "2 1 1");
  await expect(page.locator("#answer")).toHaveText("2");
  await press(page, "Stop");
  await expect(page.locator(".report:visible")).toHaveText("stopped");
});

test("the picture of a failing input shows the failing level", async ({ page }) => {
  await visit(page, { problem: "daggers", tab: "test" });
  const wrongLate = daggers(">").replace("console.log(at", "console.log(t == 12 ? 0 : at");
  expect(await stress(page, wrongLate)).toMatch(/^wrong answer: line 12/);
  await press(page, "Open in the picture");
  await expect(page.locator("#canvas img")).toHaveAttribute("alt", /12/);
  await expect(page.getByLabel("Moment")).toHaveValue("12");
});

// Playwright gives up on a page when any of its frames crashes, so the page reports to another.
test("a program that hoards memory does not take the page with it", async ({ page, context }) => {
  const witness = await context.newPage();
  await visit(witness, { problem: "daggers" });
  await visit(page, { problem: "own" });
  await page.getByLabel("Seconds").fill("60");
  await type(page, "Your solution", "const all = []; for (;;) all.push(Array(1e6).fill(0.5));");
  await page.locator(".report").evaluate((report) => {
    const tell = () => localStorage.setItem("report", report.textContent);
    new MutationObserver(tell).observe(report, { childList: true });
  });
  await press(page, "Stress");
  await expect
    .poll(() => witness.evaluate(() => localStorage.getItem("report")))
    .toMatch(/^no verdict: .* memory/);
});

test("any problem: a layout gives samples, marks its mistakes, and finds the bug", async ({
  page,
}) => {
  await visit(page, { problem: "own" });
  expect(await stress(page)).toMatch(/^wrong answer.*:\n1\n-1\nexpected output:\n-1\n/s);
  await type(page, "Layout", `size in 7..7\nword[sise] of "x"`);
  await expect(page.locator("#layout-fault")).toContainText(/Line 2, column 6: .*'size'/);
  await expect(page.locator("#layout .mistake")).toContainText("sise");
  await type(page, "Layout", `size in 7..7\nword[size] of "x"`);
  await expect(page.locator("#samples pre").first()).toHaveText("7 xxxxxxx");
  await page.reload();
  await expect(editor(page, "Layout")).toContainText("7..7");
});

test("Python runs in its own edition", async ({ page }) => {
  await visit(page, { problem: "own" });
  await expect(page.locator("#own option", { hasText: "ffwd-python.html" }).first()).toBeDisabled();
  await visit(page, { problem: "own" }, "ffwd-python.html");
  await page.locator("#own").getByLabel("Language of your solution").selectOption("Python");
  expect(await stress(page)).toMatch(/^wrong answer.*:\n1\n-1\nexpected output:\n-1\n/s);
  await type(page, "Layout", "n in 1..5\na[n] in -9..9");
  for (const [program, report] of [
    [
      `import itertools, threading
def main():
    n, *a = map(int, open(0).read().split())
    print(max(itertools.accumulate(a, lambda best, x: max(x, best + x))))
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`,
      /^accepted: 300 runs/,
    ],
    ["input()\n1 // 0", /^runtime error.*line 2.*ZeroDivisionError/s],
    ["print('x' * 20_000_000)", /^output limit/],
  ] as const)
    expect(await stress(page, program)).toMatch(report);
});
