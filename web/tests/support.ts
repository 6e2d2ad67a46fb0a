import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Page, test as base, expect } from "@playwright/test";

export const inProject = (path: string) => resolve(import.meta.dirname, "../..", path);

const { PATH, HOME, PYTHON, FFWD_CACHE } = process.env;

/** As on a judge. Playwright's own would make Node.js print numbers in colour. */
export const PLAIN_ENVIRONMENT = { PATH, HOME, PYTHON, FFWD_CACHE };

export function native(command: string, input = ""): string {
  const program = process.env.FFWD ?? inProject("build/ffwd");
  const options = { input, encoding: "utf8", maxBuffer: 1 << 26, env: PLAIN_ENVIRONMENT } as const;
  return execFileSync(program, command.split(" "), options);
}

/** Every test also checks that the page threw nothing and asked for nothing but itself. */
export const test = base.extend({
  async page({ page }, use) {
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.context().on("request", (request) => {
      if (!/^(data:|blob:|[^#]*\/ffwd(-python)?\.html)/.test(request.url()))
        troubles.push(request.url());
    });
    await use(page);
    expect(troubles).toEqual([]);
  },
});

export const addressOf = (link: Record<string, string>, file = "ffwd.html") =>
  `${pathToFileURL(inProject(`build-web/${file}`)).href}#${new URLSearchParams(link).toString()}`;

export async function visit(page: Page, link: Record<string, string>, file?: string) {
  await page.goto(addressOf(link, file));
  await expect(
    page.locator("main:visible :is(#answer, #input-fault, #samples):visible").first(),
  ).toBeVisible();
}

/** An expression for any browser: false while the page would ask before it is left. */
export const MAY_LEAVE = `dispatchEvent(new Event("beforeunload", { cancelable: true }))`;

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

export const go = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).click();

export const savedNames = (page: Page) => page.locator("#saved a");

/** Too long for a link. */
export const longInput = (first: number) =>
  `${10 ** 12} 5000\n${Array.from({ length: 5000 }, (_, i) => first + i).join(" ")}\n`;

export const editor = (page: Page, name: string) =>
  page.getByRole("textbox", { name, exact: true });

export async function type(page: Page, name: string, text: string) {
  await editor(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** In place of all that the editor holds, unless another key says where. */
export async function paste(
  page: Page,
  name: string,
  clipboard: Record<string, string>,
  where = "ControlOrMeta+a",
) {
  await editor(page, name).press(where);
  await editor(page, name).evaluate((box, flavours) => {
    const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true });
    for (const [kind, text] of Object.entries(flavours)) event.clipboardData?.setData(kind, text);
    box.dispatchEvent(event);
  }, clipboard);
}

export async function drop(page: Page, name: string, content: Buffer, blanksAfter = 0) {
  const dataTransfer = await page.evaluateHandle(
    ({ bytes, blanks }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes), " ".repeat(blanks)], "file"));
      return transfer;
    },
    { bytes: [...content], blanks: blanksAfter },
  );
  await editor(page, name).dispatchEvent("drop", { dataTransfer });
}

/** Gives the file's path. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await page.waitForTimeout(110); // Chromium drops an eleventh download within a second
  return path;
}

export const saved = async (page: Page, button: string) =>
  readFileSync(await downloaded(page, button), "utf8");

export async function stress(page: Page, solution?: string): Promise<string> {
  if (solution) await type(page, "Your solution", solution);
  await press(page, "Stress");
  await expect(page.locator("[name=stop]:visible")).toBeDisabled();
  return page.locator(".report:visible").innerText();
}
