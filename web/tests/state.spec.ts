/** No work is lost, and nothing stale is shown. */
import { type Page, expect } from "@playwright/test";
import {
  MAY_LEAVE,
  drop,
  editor,
  go,
  longInput,
  native,
  press,
  saved,
  stress,
  test,
  type,
  visit,
} from "./support";

const LONG = longInput(10000);

/** Keeps the browser's database from opening, until the result is called. */
async function stallDatabase(page: Page): Promise<() => Promise<void>> {
  const stall = await page.evaluateHandle(() => {
    const stall = { isOver: false };
    const opening = indexedDB.open("ffwd");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("stall");
      const spin = () => {
        if (stall.isOver) opening.transaction?.abort();
        else store.count().onsuccess = spin;
      };
      spin();
    };
    return stall;
  });
  return () => stall.evaluate((stall) => void (stall.isOver = true));
}

test("a long input survives leaving and reloading", async ({ page }) => {
  const answer = native("conductors", LONG).slice(0, 60);
  await visit(page, { problem: "conductors" });
  const resume = await stallDatabase(page);
  await type(page, "Input", LONG);
  await expect(page.locator("#answer")).toContainText(answer);
  await page.waitForURL(/kept=/);
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await resume();
  await expect.poll(() => page.evaluate(MAY_LEAVE)).toBe(true);
  await page.reload();
  await expect(page.locator("#answer")).toContainText(answer);
  await go(page, "Daggers");
  await expect(page.locator("#title")).toHaveText("Daggers");
  await page.reload();
  await go(page, "Conductors");
  await expect(page.locator("#answer")).toContainText(answer);
});

test("a link says what it lacks", async ({ page }) => {
  await visit(page, { problem: "conductors", kept: "in-another-browser" });
  await expect(page.locator("#input-fault")).toContainText(/too long for it.*This is the sample/);
  await visit(page, { problem: "daggers" });
  await visit(page, { problem: "conductors", gen: "nonesuch 5 1" });
  await expect(page.locator("#input-fault")).toContainText(/no family 'nonesuch'.*the sample/);
  await expect(page.locator("#answer")).toHaveText("10 9 7");
  await visit(page, { problem: "nonesuch", input: "4 2 1 9" });
  await expect(page.locator("#input-fault")).toContainText("no problem called 'nonesuch'");
});

test("undo takes back Sample, Generate and Open", async ({ page }) => {
  await visit(page, { problem: "conductors" });
  await page.getByText("Generate an input").click();
  await type(page, "Input", "4 2 1 9");
  for (const replace of [
    () => press(page, "Sample"),
    () => press(page, "Generate"),
    () => drop(page, "Input", Buffer.from("5 1 3")),
    () => drop(page, "Input", Buffer.from("5 1 3"), 9 << 20),
  ]) {
    await replace();
    await expect(editor(page, "Input")).not.toHaveText("4 2 1 9");
    await editor(page, "Input").press("ControlOrMeta+z");
    await expect(editor(page, "Input")).toHaveText("4 2 1 9");
    await expect(page.locator("#answer")).toHaveText("4 2");
  }
});

test("undo brings back the whole of a file that is too long to edit", async ({ page }) => {
  await visit(page, { problem: "conductors" });
  await drop(page, "Input", Buffer.from("5 1 3"), 9 << 20);
  await expect(page.locator("#answer")).toHaveText("5");
  await press(page, "Sample");
  await editor(page, "Input").press("ControlOrMeta+z");
  await expect(page.locator("#answer")).toHaveText("5");
  await expect(page.locator("#input-note")).toContainText("too long to edit");
});

test("Back and then the header's link keep the input", async ({ page }) => {
  await visit(page, { problem: "daggers" });
  await go(page, "Conductors");
  await expect(page.locator("#answer")).toHaveText("10 9 7");
  await type(page, "Input", "4 2 1 9");
  await page.goBack();
  await expect(page.locator("#title")).toHaveText("Daggers");
  await go(page, "Conductors");
  await expect(page.locator("#answer")).toHaveText("4 2");
});

test("work stays in a browser that will store nothing", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("refused");
    };
  });
  await visit(page, { problem: "own" });
  await type(page, "Your solution", "// mine");
  await type(page, "Layout", "n in 7..7");
  await expect(page.locator("#samples pre").first()).toHaveText("7");
  await expect(page.locator("#unstored")).toContainText("will not store your work");
  await press(page, "New problem");
  await go(page, "Untitled");
  await expect(editor(page, "Your solution")).toHaveText("// mine");
});

test("opened hints stay open, until they are hidden", async ({ page, context }) => {
  const older = await context.newPage();
  for (const tab of [older, page]) await visit(tab, { problem: "daggers", tab: "hints" });
  await expect(older.locator("#reveal")).toHaveText("Show hint 1 of 5");
  await press(page, "Show hint 1 of 5");
  await press(page, "Show hint 2 of 5");
  await expect
    .poll(() => older.evaluate(() => localStorage.getItem("ffwd/hints/daggers")))
    .toBe("2");
  await press(older, "Show hint 1 of 5");
  await page.reload();
  await expect(page.locator("#revealed > section")).toHaveCount(2);
  await press(page, "Hide them all");
  await expect(page.locator("#revealed > section")).toHaveCount(0);
});

test("while an input is solved, the old answer is marked and cannot be saved", async ({ page }) => {
  await visit(page, { problem: "conductors" });
  const meanwhile = await page.evaluate(() => {
    document.querySelector<HTMLElement>("#sample")?.click();
    return [
      document.querySelector("#timing")?.textContent,
      document.querySelector("#answer")?.ariaBusy,
      document.querySelector<HTMLButtonElement>("#save-answer")?.disabled,
    ];
  });
  expect(meanwhile).toEqual(["solving…", "true", true]);
  expect(await saved(page, "Save answer")).toBe("10 9 7\n");
});

test("a jump and a question show that they are working", async ({ page }) => {
  await visit(page, { problem: "conductors", tab: "picture" });
  await expect(page.locator("#save-picture")).toBeEnabled();
  const meanwhile = await page.evaluate(() => {
    for (const form of document.querySelectorAll<HTMLFormElement>("#jump, #ask"))
      form.requestSubmit();
    return [
      document.querySelector("#reply")?.textContent,
      document.querySelector("#canvas")?.ariaBusy,
      document.querySelector<HTMLButtonElement>("#save-picture")?.disabled,
    ];
  });
  expect(meanwhile).toEqual(["working…", "true", true]);
  await expect(page.locator("#save-picture")).toBeEnabled();
});

test("long work can be cancelled, and does not hold up another problem", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
    const stuck = new Set<Worker>();
    Worker.prototype.postMessage = function (message: { request?: { tool: string } }) {
      if (message.request?.tool === "ask") stuck.add(this);
      if (!stuck.has(this)) post.call(this, message);
    };
  });
  await visit(page, { problem: "shuffler", tab: "picture" });
  await press(page, "Ask");
  await press(page, "Cancel");
  await expect(page.locator("#reply")).toContainText("cancelled");
  await expect(page.locator("#working")).toBeHidden();
  await press(page, "Ask");
  await go(page, "Conductors");
  await expect(page.locator("#answer")).toHaveText("10 9 7");
});

test("a verdict goes when what it was about changes", async ({ page }) => {
  await visit(page, { problem: "own" });
  for (const name of ["Your solution", "Your brute force", "Layout"]) {
    expect(await stress(page)).toMatch(/^wrong answer/);
    await editor(page, name).press("Enter");
    await expect(page.locator(".report")).toHaveText(/^changed since the last test.*-1/s);
    await expect(page.locator(".report")).not.toContainText("wrong answer");
  }
  await visit(page, { problem: "conductors", tab: "test" });
  await type(page, "Your output", "10 9 7");
  await press(page, "Check output");
  await expect(page.locator("#checked")).toContainText("accepted");
  await type(page, "Your output", "10 9 8");
  await expect(page.locator("#checked")).toBeHidden();
});

test("Play stops for the moment's box, and for another screen", async ({ page }) => {
  await page.clock.install();
  await visit(page, { problem: "shuffler", tab: "picture", at: "3" });
  const moment = page.getByLabel("Moment");
  await expect(moment).toHaveValue("3");
  await press(page, "Play");
  await moment.fill("77");
  await page.clock.runFor(2000);
  await expect(page.locator("#play")).toHaveText("Play");
  await expect(moment).toHaveValue("77");
  await press(page, "Play");
  await go(page, "Your own");
  await expect(page.locator("#play")).toHaveText("Play");
  await page.clock.runFor(2000);
  expect(page.url()).toMatch(/#problem=own$/);
});

test("a double click on Stress does not stop it", async ({ page }) => {
  await visit(page, { problem: "own" });
  await page.getByRole("button", { name: "Stress" }).dblclick();
  await expect(page.locator(".report")).toHaveText(/^wrong answer/);
});
