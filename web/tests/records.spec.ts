/** Each problem and each long input is one record, and no tab's work is lost. */
import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import {
  MAY_LEAVE,
  editor,
  go,
  inProject,
  longInput,
  native,
  paste,
  press,
  savedNames,
  test,
  type,
  visit,
} from "./support";

const statementOf = (title: string, most: number) => `${title}
time limit per test: 1 second
Input
The only line contains an integer $n$ ($1 \\le n \\le ${most}$).
Output
Print it.
Example
Input
1
Output
1
`;

async function pasteProblem(page: Page, title: string, most: number): Promise<void> {
  await paste(page, "Statement", { "text/plain": statementOf(title, most) });
  await expect(editor(page, "Layout")).toHaveText(`n in 1..${most}`);
}

const stored = (page: Page) => expect.poll(() => page.evaluate(MAY_LEAVE)).toBe(true);

test("a round makes a problem of each, to open, rename or delete", async ({ page }) => {
  await visit(page, { problem: "own" });
  const round = readFileSync(inProject("examples/round/statements.txt"), "utf8");
  await paste(page, "Statement", { "text/plain": round });
  await expect(savedNames(page)).toHaveText([/^A\. /, /^B\. /, /^C\. /, /^D\. /]);
  await expect(editor(page, "Statement")).not.toContainText("Election");
  await go(page, "C. Two Coins");
  await expect(page.getByLabel("Several answers may be right")).toBeChecked();
  page.once("dialog", (asked) => void asked.accept("<b>Coins</b>"));
  await press(page, "Rename C. Two Coins");
  await type(page, "Your solution", "// coins");
  page.once("dialog", (asked) => void asked.accept());
  await press(page, "Delete B. Election");
  await page.reload();
  await expect(savedNames(page)).toHaveText(["<b>Coins</b>", /^A\. /, /^D\. /]);
  page.once("dialog", (asked) => void asked.accept());
  await press(page, "Delete <b>Coins</b>");
  await expect(editor(page, "Statement")).toContainText("Receipt");
});

test("Back, and a third tab, show one whole problem", async ({ page, context }) => {
  const [second, third] = [await context.newPage(), await context.newPage()];
  await visit(page, { problem: "own" });
  await pasteProblem(page, "One", 11);
  await type(page, "Your solution", "// one");
  await page.goto("about:blank");
  await visit(second, { problem: "own" });
  await pasteProblem(second, "Two", 22);
  await type(second, "Your brute force", "// two");
  await page.goBack();
  await expect(editor(page, "Layout")).toHaveText("n in 1..11");
  await expect(editor(page, "Your brute force")).not.toContainText("two");
  await type(page, "Your solution", "// one, again");
  await expect(savedNames(second)).toHaveText(["One", "Two"]);
  await visit(third, { problem: "own" });
  await expect(editor(third, "Statement")).toContainText("One");
  await expect(editor(third, "Your solution")).toHaveText("// one, again");
});

test("a second tab follows the first, and overwrites nothing of it", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, { problem: "daggers", tab: "test" });
  await type(page, "Your solution", "// start");
  await visit(other, { problem: "daggers", tab: "test" });
  await type(page, "Your solution", "// first");
  await expect(editor(other, "Your solution")).toHaveText("// first");
  await type(other, "Your solution", "// second");
  await expect(page.locator("#other-tab")).toBeVisible();
  await page.reload();
  await expect(editor(page, "Your solution")).toHaveText("// first");
  await go(page, "Your own");
  await go(page, "Your solution to daggers");
  await expect(editor(page, "Your solution")).toHaveText("// second");
});

test("long inputs stay apart, and can be found without their links", async ({ page, context }) => {
  const other = await context.newPage();
  const expectAnswer = (tab: Page, first: number) =>
    expect(tab.locator("#answer")).toContainText(
      native("conductors", longInput(first)).slice(0, 60),
    );
  await visit(page, { problem: "conductors" });
  await type(page, "Input", longInput(10000));
  await page.waitForURL(/kept=/);
  await stored(page);
  await visit(other, { problem: "conductors" });
  await expectAnswer(other, 10000);
  for (let first = 20000; first < 20013; first++) {
    await type(page, "Input", longInput(first));
    await expectAnswer(page, first);
    await stored(page);
    await expect.poll(() => page.url()).not.toBe(other.url());
    await page.reload();
    await expectAnswer(page, first);
  }
  await other.reload();
  await expectAnswer(other, 10000);
  await go(page, "Your own");
  await expect(savedNames(page)).toHaveText([/^Input for conductors, 30 KB/, /^Input for/]);
  await savedNames(page).last().click();
  await expectAnswer(page, 10000);
});

test("full storage is said, and deleting makes room", async ({ page }) => {
  await visit(page, { problem: "own" });
  await pasteProblem(page, "One", 11);
  await pasteProblem(page, "Two", 22);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2)
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        continue;
      }
  });
  await type(page, "Your solution", "// mine");
  await expect(page.locator("#unstored")).toContainText("full");
  page.once("dialog", (asked) => void asked.accept());
  await press(page, "Delete One");
  await expect(page.locator("#unstored")).toBeHidden();
  await type(page, "Your brute force", "// brute");
  await page.reload();
  await expect(savedNames(page)).toHaveText(["Two"]);
  await expect(editor(page, "Your solution")).toHaveText("// mine");
});

test("what release 3c3c08b stored opens whole", async ({ page }) => {
  const kept = "1700000000000-abc123-conductors";
  await visit(page, { problem: "daggers" });
  await page.evaluate(
    async ({ kept, input }) => {
      const files = { "input.layout": "n in 3..3", "samples/1.in": "3\n", "statement.md": "Old" };
      const folder = { statement: "Old one", files, isEdited: false, hasSeveralAnswers: true };
      for (const [key, text] of Object.entries({
        "own/folder": JSON.stringify(folder),
        "own/Your solution/JavaScript": "// shared",
        "own/Your brute force": "Python",
        "own/Your brute force/Python": "# brute",
        "daggers/Your solution/JavaScript": "// daggers",
      }))
        localStorage.setItem(`ffwd/${key}`, text);
      sessionStorage.setItem("ffwd/work/own/Your solution/JavaScript", '"// this tab"');
      const opening = indexedDB.open("ffwd");
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("inputs").put(new TextEncoder().encode(input), kept);
      await new Promise((opened) => (opening.onsuccess = opened));
    },
    { kept, input: "4 2 1 9" },
  );
  await visit(page, { problem: "own" }, "ffwd-python.html");
  await expect(savedNames(page)).toHaveCount(4);
  await expect(editor(page, "Statement")).toHaveText("Old one");
  await expect(editor(page, "Layout")).toHaveText("n in 3..3");
  await expect(editor(page, "Your solution")).toHaveText("// this tab");
  await expect(editor(page, "Your brute force")).toHaveText("# brute");
  await expect(page.getByLabel("Sample 1 input")).toHaveValue("3\n");
  await expect(page.getByLabel("Several answers may be right")).toBeChecked();
  await page.getByRole("link", { name: "Old one" }).last().click();
  await expect(editor(page, "Your solution")).toHaveText("// shared");
  await visit(page, { problem: "daggers", tab: "test" });
  await expect(editor(page, "Your solution")).toHaveText("// daggers");
  await visit(page, { problem: "conductors", kept });
  await expect(page.locator("#answer")).toHaveText("4 2");
});

test("the layout that the first release stored is opened", async ({ page }) => {
  await visit(page, { problem: "daggers" });
  await page.evaluate(() => localStorage.setItem("ffwd/layout", "k in 3..3"));
  await visit(page, { problem: "own" });
  await expect(page.locator("#samples pre").first()).toHaveText("3");
});

const BOXES = ["Your solution", "Your brute force", "Layout"];
const textsOf = (page: Page) => Promise.all(BOXES.map((box) => editor(page, box).innerText()));

/** `texts` are those of its boxes, once it has edited the problem that it shows. */
interface Tab {
  page: Page;
  texts?: string[];
}

test("after random edits in three tabs, each one's last text is found", async ({
  page,
  context,
}) => {
  let seed = Number(process.env.SEED ?? 1);
  const below = (end: number) => (seed = (seed * 48271) % 0x7fffffff) % end;
  const tabs: Tab[] = [];
  /** An edit by a tab that shows a text goes on from it, and so takes its place. */
  const wanted = new Set<string>();
  const ready = (tab: Page) => expect(tab.locator("#own .cm-editor").last()).toBeVisible();

  async function edit(tab: Tab, act: () => Promise<void>, isNewProblem = false): Promise<void> {
    const before = JSON.stringify(await textsOf(tab.page));
    const isHeld = tabs.some((other) => other !== tab && JSON.stringify(other.texts) === before);
    await act();
    if (!isHeld && !isNewProblem) wanted.delete(before);
    tab.texts = await textsOf(tab.page);
    wanted.add(JSON.stringify(tab.texts));
  }

  const actions: ((tab: Tab, step: number) => Promise<unknown>)[] = [
    ...BOXES.map(
      (box) => (tab: Tab, step: number) => edit(tab, () => type(tab.page, box, `${step}`)),
    ),
    (tab, step) => edit(tab, () => pasteProblem(tab.page, `Problem ${step}`, step + 2), true),
    (tab) => tab.page.reload(),
    async (tab) => {
      await tab.page.goto("about:blank");
      const other = tabs.find((one) => one !== tab);
      if (other) await edit(other, () => type(other.page, "Your solution", `away ${seed}`));
      await tab.page.goBack();
    },
    (tab) => tabs.splice(tabs.indexOf(tab), 1)[0]?.page.close() ?? Promise.resolve(),
  ];
  for (let step = 0; step < 45; step++) {
    let tab = tabs[below(3)];
    if (!tab) {
      tabs.push((tab = { page: await context.newPage() }));
      await visit(tab.page, { problem: "own" });
    }
    await (step === 0 ? actions[3] : actions[below(actions.length)])?.(tab, step);
    for (const { page: open, texts } of tabs) {
      await ready(open);
      if (texts) await expect.poll(() => textsOf(open)).toEqual(texts);
    }
  }

  await visit(page, { problem: "own" });
  await expect(savedNames(page).first()).toBeVisible();
  expect(wanted.size).toBeGreaterThan(5);
  for (const link of await savedNames(page).all()) {
    await link.click();
    await expect(link).toHaveAttribute("aria-current");
    wanted.delete(JSON.stringify(await textsOf(page)));
  }
  expect([...wanted]).toEqual([]);
});
