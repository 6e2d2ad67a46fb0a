/** The same programs through the page, and through real Node.js and CPython. */
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { beyondThePage, javascript, python } from "./programs";
import { PLAIN_ENVIRONMENT, editor, press, stress, test, type, visit } from "./support";

/** The last is longer than one chunk of a stream. */
const LISTS = [[2, 3], [4, -4], Array.from({ length: 9000 }, (_, i) => 1e8 + i)];
const SAMPLES = LISTS.map((list) => ({
  input: `${list.length}\n${list.join(" ")}\n`,
  answer: String(list.reduce((x, y) => x + y)),
}));

const CPYTHON = PLAIN_ENVIRONMENT.PYTHON ?? "python3";
const LANGUAGES = [
  { name: "JavaScript", programs: javascript, check: ["node", "--check"], file: "program.cjs" },
  { name: "Python", programs: python, check: [CPYTHON, "-m", "ast"], file: "program.py" },
] as const;

const tokens = (text: string) => text.trim().split(/\s+/).join(" ");

function realRuns({ check, file }: (typeof LANGUAGES)[number], source: string): string[] {
  const [runtime, ...flags] = check;
  const path = (name: string) => test.info().outputPath(name);
  writeFileSync(path(file), source);
  const runs = SAMPLES.map(({ input, answer }) => {
    writeFileSync(path("input"), input);
    const streams = [openSync(path("input"), "r"), openSync(path("output"), "w")];
    const { status } = spawnSync(runtime, [path(file)], {
      stdio: [...streams, "ignore"],
      env: PLAIN_ENVIRONMENT,
    });
    streams.forEach((stream) => closeSync(stream));
    const output = tokens(readFileSync(path("output"), "utf8"));
    if (status !== 0) return `runtime error: exit status ${status}`;
    return output === answer ? "accepted" : `wrong answer: ${output}`;
  });
  const mayNotCompile = runs.every((run) => run.startsWith("runtime error"));
  const compiles = !mayNotCompile || spawnSync(runtime, [...flags, path(file)]).status === 0;
  return compiles ? runs : ["compile error"];
}

async function pageRuns(page: Page, source: string): Promise<string[]> {
  const report = await stress(page, source);
  if (!report.includes("nothing else was tried")) return [report.replace(/ in your.*/s, "")];
  return (await page.locator(".sample-runs pre").allTextContents()).map((run) => {
    const [, verdict = "", detail] = /^sample \d+: (.*)\n(.*)/.exec(run) ?? [];
    const [, output = ""] = /its output:\n(.*)/s.exec(run) ?? [];
    if (verdict === "accepted") return verdict;
    return `${verdict}: ${verdict === "wrong answer" ? tokens(output) : detail}`;
  });
}

/** With no layout, only the samples are run. */
async function openSums(page: Page, language: string): Promise<void> {
  await visit(page, { problem: "own" }, "ffwd-python.html");
  await type(page, "Layout", " ");
  for (const [i, { input, answer }] of SAMPLES.entries()) {
    await press(page, "Add a sample");
    await page.getByLabel(`Sample ${i + 1} input`).fill(input);
    await page.getByLabel(`Sample ${i + 1} answer`).fill(answer);
  }
  await type(page, "Your brute force", " ");
  await page.getByLabel("Seconds").fill("10");
  await page.getByLabel("Language of your solution").selectOption(language);
  await expect(editor(page, "Your solution")).toBeVisible();
}

for (const language of LANGUAGES)
  test(`${language.name} gets the real verdicts, or else the page's limit`, async ({ page }) => {
    await openSums(page, language.name);
    for (const source of language.programs)
      expect.soft(await pageRuns(page, source), source).toEqual(realRuns(language, source));
    for (const [source, limit] of beyondThePage[language.name])
      expect.soft(await stress(page, source), source).toMatch(new RegExp(`^no verdict.*${limit}`));
  });
