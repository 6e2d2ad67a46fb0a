import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const find = (program: string) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../build-web/test-results",
  reporter: "list",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: Number(process.env.PATIENCE ?? 120_000) },
  use: { viewport: { width: 1440, height: 900 } },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: process.env.CHROMIUM ?? find("chromium") } },
    },
    {
      name: "firefox",
      grep: /@main/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? find("firefox-esr") },
      },
    },
  ],
});
