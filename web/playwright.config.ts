import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** One test fills it. */
const SMALLER_HEAP = "--js-flags=--max-old-space-size=1024";

export default defineConfig({
  outputDir: "../build-web/test-results",
  reporter: "list",
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 120_000 },
  use: {
    launchOptions: { executablePath, args: [SMALLER_HEAP] },
    viewport: { width: 1440, height: 900 },
  },
});
