import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Page, test as base, expect } from "@playwright/test";

export const inProject = (path: string) => resolve(import.meta.dirname, "../..", path);

export function native(command: string, input = ""): string {
  const program = process.env.FFWD ?? inProject("build/ffwd");
  return execFileSync(program, command.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 });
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

export async function visit(page: Page, link: Record<string, string>, file = "ffwd.html") {
  await page.goto(
    `${pathToFileURL(inProject(`build-web/${file}`)).href}#${new URLSearchParams(link).toString()}`,
  );
  await expect(
    page.locator("main:visible :is(#answer, #input-fault, #samples):visible").first(),
  ).toBeVisible();
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

export const editor = (page: Page, name: string) =>
  page.getByRole("textbox", { name, exact: true });

export async function type(page: Page, name: string, text: string) {
  await editor(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function saved(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

export async function stress(page: Page, solution?: string): Promise<string> {
  if (solution) await type(page, "Your solution", solution);
  await press(page, "Stress");
  return page.locator(".report:visible").innerText();
}
