/** The main paths, from file://, in the browsers other than Chromium. */
import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { MAY_LEAVE, addressOf, inProject, native } from "./support";
import { Browser } from "./webdriver";

const firefox = () =>
  realpathSync(execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim());

const STARTS = {
  Firefox: (browser: Browser) =>
    browser.start(["geckodriver"], {
      "moz:firefoxOptions": { binary: firefox(), args: ["-headless"] },
    }),
  WebKitGTK: (browser: Browser) => browser.start(["xvfb-run", "-a", "WebKitWebDriver"], {}),
};

async function solveAndDraw(browser: Browser): Promise<void> {
  await browser.post("/url", { url: addressOf({ problem: "conductors", tab: "picture" }) });
  await browser.textOf("#answer").toBe("10 9 7\n");
  await browser.textOf("#span").toContain("from 0 to");
  await browser.paste("#input", "4 2\n1 2.5");
  await browser.textOf("#input .mistake").toBe("2.5");
  const long = native("gen conductors --size 9000");
  const answer = native("conductors", long).slice(0, 60);
  await browser.paste("#input", long);
  await browser.textOf("#answer").toContain(answer);
  await browser.textOf("#span").toMatch(/\d{6}/);
  // A driver would answer the page's question with "leave".
  await expect.poll(() => browser.run("body", `return ${MAY_LEAVE}`)).toBe(true);
  await browser.post("/refresh");
  await browser.textOf("#answer").toContain(answer);
}

async function stress(browser: Browser, solution: string, report: RegExp): Promise<void> {
  if (solution) await browser.paste("#own .programs > :first-child", solution);
  await browser.click("#own [name=start]");
  await browser.textOf("#own .report").toMatch(report);
}

async function testPrograms(browser: Browser): Promise<void> {
  await browser.click("[data-problem=own]");
  await browser.textOf("#samples").toMatch(/\d/);
  await stress(browser, "", /^wrong answer.*\n1\n-1\n/s);
  await browser.paste("#pasted", readFileSync(inProject("examples/statement.txt"), "utf8"));
  await browser.textOf("#layout").toContain("repeat n-1 tree(n)");
  await stress(browser, "for (;;);", /^time limit/);
  await stress(browser, "0;\nlet let", /^compile error.*line 2/s);
  await stress(browser, "const deep = () => 1 + deep(); deep()", /^no verdict.*stack/);
  await stress(browser, "console.log(9n)", /^wrong answer/);
  await stress(browser, `process.stdin.once("data", () => console.log(9))`, /^no fault found/);
}

async function testPython(browser: Browser): Promise<void> {
  await browser.post("/url", { url: addressOf({ problem: "own" }, "ffwd-python.html") });
  await browser.textOf("#samples").toMatch(/\d/);
  await browser.paste("#pasted", readFileSync(inProject("examples/statement.txt"), "utf8"));
  await browser.textOf("#layout").toContain("repeat n-1 tree(n)");
  await browser.run("#own select", "it.value = 'Python'; it.dispatchEvent(new Event('change'))");
  await stress(browser, "print(int(input()) ** 2 + 1)", /^wrong answer.*got 10/);
}

for (const [name, start] of Object.entries(STARTS))
  test(`the main paths work in ${name}`, async () => {
    const browser = new Browser();
    try {
      await start(browser);
      await solveAndDraw(browser);
      await testPrograms(browser);
      if (name === "Firefox") await testPython(browser); // it is slow to start
    } finally {
      await browser.end();
    }
  });
