/** Prints how soon the page is ready, how long it takes to solve, and its longest pause. */
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { editor, inProject, native, test, visit } from "../tests/support";

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

const buildRelease = () =>
  execFileSync("python3", ["-Bc", "import solving; print(solving.build_release())"], {
    cwd: inProject("bench"),
    encoding: "utf8",
  }).trim();

function releaseMilliseconds(release: string, problem: string, input: string): number {
  const output = openSync(test.info().outputPath("output"), "w");
  const { stderr } = spawnSync(inProject("build/bench/measure"), [release, problem, input], {
    stdio: ["ignore", output, "pipe"],
    encoding: "utf8",
  });
  closeSync(output);
  return parseFloat(stderr) * 1000;
}

test("ready", async ({ context }) => {
  const times = [];
  for (let turn = 0; turn < 9; turn++) {
    const page = await context.newPage();
    await page.waitForTimeout(700); // for the new tab itself to settle
    await page.addInitScript(() =>
      new MutationObserver(() => {
        if (document.querySelector("#answer")?.textContent) performance.mark("ready");
      }).observe(document, { subtree: true, childList: true }),
    );
    await visit(page, {});
    times.push(
      await page.evaluate(() => performance.getEntriesByName("ready")[0]?.startTime ?? NaN),
    );
    await page.close();
  }
  console.log(`first answer: ${median(times).toFixed(0)} ms`);
});

for (const problem of ["daggers", "conductors", "shuffler"])
  test(problem, async ({ page }) => {
    const release = buildRelease();
    const input = test.info().outputPath("input");
    writeFileSync(input, native(`gen ${problem}`));
    await page.addInitScript(() =>
      new PerformanceObserver((tasks) => {
        for (const { duration } of tasks.getEntries())
          performance.mark("pause", { detail: duration });
      }).observe({ entryTypes: ["longtask"] }),
    );
    await visit(page, { problem, gen: "random  1" });
    const ratios = [];
    for (let turn = 0; turn < 15; turn++) {
      await editor(page, "Input").press("Space");
      await page.waitForTimeout(300);
      const shown = await page.locator("#timing").innerText();
      ratios.push(
        parseFloat(shown.slice("in ".length)) / releaseMilliseconds(release, problem, input),
      );
    }
    const pause = await page.evaluate(() =>
      Math.max(
        0,
        ...performance
          .getEntriesByName("pause")
          .map((mark) => (mark as PerformanceMark).detail as number),
      ),
    );
    console.log(
      `${problem}: ${median(ratios).toFixed(1)} times the release; longest pause ${pause} ms`,
    );
  });
