import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { downloaded, editor, go, native, paste, press, stress, test, type, visit } from "./support";

const STATEMENT = `A. Largest Gap
time limit per test: 3 seconds
Input
The first line contains an integer $n$ ($2 \\le n \\le 10^5$). It is guaranteed that $n$ is lucky.
The second line contains $n$ integers $a_1, \\dots, a_n$ ($-50 \\le a_i \\le 50$).
Output
Print the largest value less the smallest.
Examples
Input
3
1 5 0
Output
5
Input
2
0 9
Output
9
`;

const READ = `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);\n`;
const RIGHT = `${READ}a.sort((x, y) => x - y); console.log(a[n - 1] - a[0]);`;
const WRONG = `${READ}console.log(a.reduce((x, y) => Math.max(x, y)) - a.reduce((x, y) => Math.min(x, y), 0));`;

async function openGap(page: Page): Promise<void> {
  await visit(page, { problem: "own" });
  await paste(page, "Statement", { "text/plain": STATEMENT });
  await expect(editor(page, "Layout")).toContainText("a[n] in -50..50");
}

test("a statement gives a layout, samples, a counterexample and a zip", async ({ page }) => {
  await openGap(page);
  await expect(page.locator("#layout .cm-line")).toHaveText([
    "n in 2..10^5",
    /^# unused: .* is lucky/,
    "a[n] in -50..50",
    "",
  ]);
  await expect(page.locator("#layout .warning")).toHaveCount(1);
  await expect(page.getByLabel("Sample 2 input")).toHaveValue("2\n0 9\n");
  await expect(page.getByLabel("Seconds")).toHaveAttribute("placeholder", "3");
  await type(page, "Layout", "n in 2..9\n# unused: n is lucky\na[n] in -50..50");
  expect(await stress(page, WRONG)).toMatch(/^no fault found.*add a brute force/s);
  await type(page, "Your brute force", RIGHT);
  expect(await stress(page)).toMatch(/^possible wrong answer.*is lucky.*:\n2\n1 1\n/s);
  await expect(page.locator(".sample-runs pre")).toHaveText([
    "sample 1: accepted its output: 5",
    "sample 2: accepted its output: 9",
  ]);
  await page.reload();
  await expect(editor(page, "Statement")).toContainText("Largest Gap");
  await expect(page.getByLabel("Sample 1 answer")).toHaveValue("5\n");
});

test("the command opens the zip", async ({ page }) => {
  await openGap(page);
  await type(page, "Your solution", RIGHT);
  await type(page, "Your brute force", RIGHT);
  await page.getByLabel("Several answers may be right").check();
  const zip = await downloaded(page, "Save as zip");
  const folder = test.info().outputPath();
  execFileSync("python3", ["-m", "zipfile", "-e", zip, folder]);
  expect(readFileSync(`${folder}/problem/input.layout`, "utf8")).toBe(native("infer", STATEMENT));
  expect(readFileSync(`${folder}/problem/problem.yaml`, "utf8")).toContain("several_answers: true");
  expect(native(`test ${zip} ${folder}/problem/mine.js`)).toContain("accepted: 2 tests");
  expect(native(`stress ${zip} ${folder}/problem/mine.js --runs 5`)).toMatch(/^accepted/);
});

test("a page that is copied keeps its exponents", async ({ page }) => {
  const n = "<math><mi>n</mi></math>";
  const power = (exponent: number) => `<msup><mn>10</mn><mn>${exponent}</mn></msup>`;
  const a = "<msub><mi>a</mi><mi>i</mi></msub>";
  await page.setContent(`<h1>Sum</h1><p>time limit per test: 4 seconds</p><h3>Input</h3>
    <p>The first line contains ${n} (<math><mn>1</mn><mo>≤</mo><mi>n</mi><mo>≤</mo><mn>2</mn
    ><mo>⋅</mo>${power(5)}</math>).</p><p>The second line contains ${n} integers <math>${a}</math>
    (<math><mn>0</mn><mo>≤</mo>${a}<mo>≤</mo>${power(6)}</math>).</p>
    <h3>Output</h3><p>Their sum.</p><h3>Example</h3>
    <div>Input</div><pre>2\n1 2</pre><div>Output</div><pre>3</pre>`);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  await visit(page, { problem: "own" });
  await editor(page, "Statement").focus();
  await page.keyboard.press("ControlOrMeta+v");
  const lines = page.locator("#layout .cm-line");
  await expect(lines).toHaveText(["n in 1..2*10^5", "a[n] in 0..10^6", ""]);
  await expect(editor(page, "Statement")).not.toContainText("<");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("```input\n1\n7\n```\n");
  await expect(page.getByLabel("Sample 2 input")).toHaveValue("1\n7\n");
  await expect(page.getByLabel("Sample 1 answer")).toHaveValue("3\n");
  await expect(lines).toHaveText(["n in 1..2*10^5", "a[n] in 0..10^6", ""]);
  await expect(page.getByLabel("Seconds")).toHaveAttribute("placeholder", "4");
});

test("what is no statement, and typing in one, lose no work", async ({ page }) => {
  await openGap(page);
  await type(page, "Layout", "n in 2..9\na[n] in 0..9");
  await paste(page, "Statement", { "text/plain": "<b>the</b> end" });
  await expect(page.locator("#statement-fault")).toContainText("no Input section");
  await go(page, "A. Largest Gap");
  await page.getByLabel("Several answers may be right").check();
  await press(page, "Add a sample");
  await paste(page, "Statement", { "text/plain": "x" }, "ControlOrMeta+End");
  await editor(page, "Statement").press("Space");
  await expect(page.locator("#held-back")).toBeVisible();
  await expect(page.getByLabel("Several answers may be right")).toBeChecked();
  await expect(page.getByLabel("Sample 3 input")).toBeVisible();
  await expect(editor(page, "Layout")).toContainText("2..9");
  await press(page, "Read the statement again");
  await expect(editor(page, "Layout")).toContainText("2..10^5");
  await editor(page, "Layout").press("ControlOrMeta+z");
  await expect(editor(page, "Layout")).toContainText("2..9");
});

test("a solution is not blamed for a brute force, a sample or another answer", async ({ page }) => {
  await openGap(page);
  await type(page, "Your brute force", `${READ}console.log(5)`);
  expect(await stress(page, RIGHT)).toMatch(/^no verdict: your brute force fails sample 2/);
  await page.getByLabel("Several answers may be right").check();
  expect(await stress(page)).toMatch(/^no verdict: the outputs differ/);
  await page.getByLabel("Sample 1 input").fill("2\n1 99");
  await expect(page.locator("#layout-fault")).toContainText("Sample 1 input: Line 2");
  await page.getByLabel("Sample 1 input").fill("");
  await page.getByLabel("Several answers may be right").uncheck();
  expect(await stress(page)).toMatch(/^no verdict: your brute force fails sample 2/);
  await type(page, "Your brute force", " ");
  expect(await stress(page, `${READ}console.log(5)`)).toContain("found on run 1: sample 2");
  await press(page, "Remove sample 1");
  await expect(page.getByLabel("Sample 1 input")).toHaveValue("2\n0 9\n");
  await expect(page.locator("#layout-fault")).toBeHidden();
});

test("a brute force's error is shown", async ({ page }) => {
  await visit(page, { problem: "own" });
  await type(page, "Your brute force", `\nthrow new Error("not done")`);
  expect(await stress(page)).toContain("line 2: Error: not done");
  await openGap(page);
  await type(page, "Your brute force", `${RIGHT}\nif (n > 40) throw new Error("too many")`);
  expect(await stress(page, RIGHT)).toMatch(/^accepted.*line 3: Error: too many/s);
});

test("advice on a statement lasts as long as it is true", async ({ page }) => {
  await visit(page, { problem: "own" });
  await paste(page, "Statement", { "text/plain": STATEMENT.replace("2\n0 9", "x y z\nw") });
  await expect(page.locator("#statement-fault")).toContainText("No layout was found");
  await press(page, "Remove sample 2");
  await type(page, "Layout", "n in 2..9\na[n] in 0..9");
  await expect(page.locator("#statement-fault")).toBeHidden();
  await paste(page, "Statement", { "text/plain": `This is an interactive problem.\n${STATEMENT}` });
  await expect(page.locator("#statement-fault")).toContainText("interactive");
  await page.reload();
  await expect(page.locator("#statement-fault")).toContainText("interactive");
  expect(await stress(page)).toMatch(/^no verdict.*interactive/);
});

test("reports use the page's own words", async ({ page }) => {
  await visit(page, { problem: "own" });
  await type(page, "Layout", "n in 1..1\na[n] in 1..9");
  expect(await stress(page, "console.time('t'); console.timeEnd('t')")).toMatch(
    /got t:.*input\.\n/s,
  );
  await type(page, "Your brute force", "0");
  expect(await stress(page)).toMatch(/^the brute force gives no output[^-]*$/);
  await type(page, "Your brute force", `${READ}console.log(a[0])`);
  await page.getByLabel("Seconds").fill("0.1");
  const slow = "for (const start = Date.now(); Date.now() < start + 110; );";
  expect(await stress(page, slow)).toMatch(/^time limit(?!.*CPU)/s);
});

test("a brute force from the template refuses inputs", async ({ page }) => {
  await visit(page, { problem: "own" }, "ffwd-python.html");
  await type(page, "Layout", "n in 1..1\na[n] in 1..99");
  await press(page, "Python template");
  await expect(editor(page, "Your brute force")).toContainText("def solve(n: int, a: list[int])");
  expect(await stress(page)).toContain("not filled in");
  await editor(page, "Your brute force").getByText("NotImplementedError").first().click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("assume(a[0] % 7 == 0); print(a[0])");
  expect(await stress(page, `${READ}console.log(a[0] > 9 ? 0 : a[0])`)).toMatch(
    /^wrong.*:\n1\n14\n/s,
  );
});
