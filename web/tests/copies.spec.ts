/** What Chromium really gives for a statement whose formulas KaTeX or MathJax drew. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Page, expect, test } from "@playwright/test";
import { inProject, native } from "./support";

const formula = (tex: string) => `<span class="tex">${tex}</span>`;
const withFormulas = (html: string) =>
  html.replace(/\$([^$]+)\$/g, (_, tex: string) => formula(tex));

const PROSE = String.raw`<p>The first line contains two integers $n$ and $m$
  ($2 \le n \le 2 \cdot 10^5$, $1 \le m \le 10^5$).</p>
  <p>The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($0 \le a_i \le 10^9$).</p>`;
const BOUNDS = String.raw`<ul><li>$2 \le n \le 2 \times 10^5$</li><li>$1 \le m \le 10^5$</li>
  <li>$0 \le a_i \le 10^9$</li></ul>`;
const INPUT = "<pre>2 1\n7 8\n</pre>";
const ANSWER = "<pre>15\n</pre>";
const STORY = "<p>Add the numbers.</p>";
const OUTPUT = "<p>Print the sum.</p>";

/** Our own statement, laid out as each judge lays out its own. */
const JUDGES: Record<string, { drawnBy: "katex" | "mathjax" | "nothing"; html: string }> = {
  Codeforces: {
    drawnBy: "mathjax",
    html: `<div class="header"><div>A. Sum</div><div><div>time limit per test</div>3 seconds</div>
      <div><div>input</div>standard input</div></div>${STORY}
      <div class="input-specification"><div>Input</div>${PROSE}</div>
      <div class="output-specification"><div>Output</div>${OUTPUT}</div><div>Example</div>
      <div>Input<div class="input-output-copier">Copy</div></div>
      <pre><div>2 1</div><div>7 8</div></pre>
      <div>Output<div class="input-output-copier">Copy</div></div>${ANSWER}
      <div>Note</div><p>It is $7+8$.</p>`,
  },
  AtCoder: {
    drawnBy: "katex",
    html: String.raw`<p>Time Limit: 3 sec / Memory Limit: 1024 MiB</p><h3>Problem Statement</h3>
      ${STORY}<h3>Constraints</h3>${BOUNDS}<h3>Input</h3>
      <p>The input is given from Standard Input in the following format:</p>
      <pre>$n$ $m$${"\n"}$a_1$ $a_2$ $\ldots$ $a_n$${"\n"}</pre><h3>Output</h3>${OUTPUT}
      <h3>Sample Input 1 <span class="btn">Copy</span></h3>${INPUT}
      <h3>Sample Output 1 <span class="btn">Copy</span></h3>${ANSWER}<p>$7+8=15$ is the sum.</p>`,
  },
  CSES: {
    drawnBy: "katex",
    html: String.raw`<ul><li><b>Time limit:</b> 3.00 s</li></ul>${STORY}<h1>Input</h1>
      <p>The first input line has two integers $n$ and $m$: the sizes.</p>
      <p>The next line has $n$ integers $a_1,a_2,\dots,a_n$.</p><h1>Output</h1>${OUTPUT}
      <h1>Constraints</h1>${BOUNDS}<h1>Example</h1><p>Input:</p>${INPUT}<p>Output:</p>${ANSWER}`,
  },
  Kattis: {
    drawnBy: "mathjax",
    html: `<p>CPU Time limit 3 seconds</p>${STORY}<h2>Input</h2>${PROSE}<h2>Output</h2>${OUTPUT}
      <table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>
      <tr><td>${INPUT}</td><td>${ANSWER}</td></tr></table>`,
  },
  USACO: {
    drawnBy: "mathjax",
    html: `<p>Time limit: 3 s</p>${STORY}<h4>INPUT FORMAT (pipe stdin):</h4>${PROSE}
      <h4>OUTPUT FORMAT (pipe stdout):</h4>${OUTPUT}<h4>SAMPLE INPUT:</h4>${INPUT}
      <h4>SAMPLE OUTPUT:</h4>${ANSWER}<p>The sum of the two is 15.</p><p>Problem credits: ffwd</p>`,
  },
  Timus: {
    drawnBy: "nothing",
    html: `<div>Time limit: 3.0 second</div>${STORY}<h3>Input</h3>
      <div>The first line contains integers <i>n</i> and <i>m</i> (2 ≤ <i>n</i> ≤ 2·10<sup>5</sup>;
      1 ≤ <i>m</i> ≤ 10<sup>5</sup>). The second line contains <i>n</i> integers
      <i>a</i><sub><i>i</i></sub> (0 ≤ <i>a</i><sub><i>i</i></sub> ≤ 10<sup>9</sup>).</div>
      <h3>Output</h3>${OUTPUT}<h3>Sample</h3><table><tr><th>input</th><th>output</th></tr>
      <tr><td>${INPUT}</td><td>${ANSWER}</td></tr></table>`,
  },
};

const inPackage = (path: string) => pathToFileURL(inProject(`web/node_modules/${path}`)).href;

/** Each sets the title once it has drawn. */
const DRAWING = {
  katex: `<link rel="stylesheet" href="${inPackage("katex/dist/katex.min.css")}">
    <script src="${inPackage("katex/dist/katex.min.js")}"></script>
    <script>for (const tex of document.querySelectorAll(".tex")) katex.render(tex.textContent, tex);
      document.title = "drawn";</script>`,
  mathjax: `<script>for (const tex of document.querySelectorAll(".tex"))
      tex.textContent = "\\\\(" + tex.textContent + "\\\\)";</script>
    <script src="${inPackage("mathjax/MathJax.js")}?config=TeX-AMS_HTML-full"></script>
    <script>MathJax.Hub.Register.StartupHook("End", () => (document.title = "drawn"));</script>`,
  nothing: `<script>document.title = "drawn";</script>`,
};

async function copiesOf(page: Page): Promise<Record<string, string>> {
  const saved = await page.content();
  await page.evaluate(() => {
    getSelection()?.selectAllChildren(document.querySelector("main") as Node);
  });
  await page.keyboard.press("Control+C");
  const pasted = page.evaluate(
    () =>
      new Promise<Record<string, string>>((resolve) => {
        const box = document.body.appendChild(document.createElement("textarea"));
        box.addEventListener("paste", ({ clipboardData }) => {
          const [text = "", html = ""] = ["plain", "html"].map((type) =>
            clipboardData?.getData(`text/${type}`),
          );
          resolve({ text, html });
        });
      }),
  );
  await page.locator("textarea").press("Control+V");
  return { ...(await pasted), saved };
}

for (const [judge, { drawnBy, html }] of Object.entries(JUDGES)) {
  test(`a statement from ${judge} is read, however it is copied`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), "ffwd-"));
    const source = `<!doctype html><meta charset="utf-8"><body><main>${withFormulas(html)}</main>`;
    writeFileSync(join(folder, "page.html"), source + DRAWING[drawnBy]);
    await page.goto(pathToFileURL(join(folder, "page.html")).href);
    await expect(page).toHaveTitle("drawn");
    for (const [way, copy] of Object.entries(await copiesOf(page))) {
      const read = (name: string) => readFileSync(join(folder, way, name), "utf8");
      native(`new ${join(folder, way)}`, copy);
      expect(read("input.layout"), way).toBe("n in 2..2*10^5, m in 1..10^5\na[n] in 0..10^9\n");
      expect([read("samples/1.in"), read("samples/1.ans")], way).toEqual(["2 1\n7 8\n", "15\n"]);
      expect(read("problem.yaml"), way).toContain("time_limit: 3\n");
    }
    rmSync(folder, { recursive: true });
  });
}
